import { History } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { JournalEntry, Seat, Words } from '../../../games/core';
import { Button, type Missed } from '../../../ui';
import { Notice } from '../Notice';
import { SentencesDialog } from '../SentencesDialog';

interface CatchUpNoticeProps {
  missed: Missed;
  journal: JournalEntry[];
  seat: Seat | null;
  words: Words;
  skip(): void;
}

/** Says that the board is replaying, and then offers the same in words until the player moves. */
export function CatchUpNotice({ missed, journal, seat, words, skip }: CatchUpNoticeProps) {
  const { t } = useTranslation('table');
  const [state, setState] = useState<'offered' | 'open' | 'dismissed'>('offered');
  const { first, last, from } = missed;
  const hasMoved = journal.some(
    (entry) => entry.id > last && entry.seat === seat && entry.facts.length > 0,
  );
  if (state === 'dismissed' || (hasMoved && state === 'offered' && !from)) return null;

  const dismiss = () => setState('dismissed');
  const sentences = () =>
    journal
      .filter(({ id }) => id >= first && id <= last)
      .flatMap(({ facts }) => facts.flatMap((fact) => words.fact(fact) ?? []));
  return (
    <Notice
      role="status"
      icon={History}
      text={t(from ? 'catchUp.replaying' : 'catchUp.missed')}
      onDismiss={from ? undefined : dismiss}
    >
      <Button size="sm" onPress={from ? skip : () => setState('open')}>
        {t(from ? 'catchUp.skip' : 'catchUp.read')}
      </Button>
      {state === 'open' && (
        <SentencesDialog title={t('catchUp.title')} sentences={sentences()} onClose={dismiss} />
      )}
    </Notice>
  );
}
