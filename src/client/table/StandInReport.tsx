import { Bot } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { JournalEntry, Words } from '../../games/core';
import { Button, type SettingsLink } from '../../ui';
import { madeFor } from './attribution';
import { Notice } from './Notice';
import { SentencesDialog } from './SentencesDialog';
import type { TableSession } from './session';

/** The seat's setting that holds the id of the last move reported. */
const REPORTED = 'standIn.reported';

interface ReportProps {
  session: TableSession;
  journal: JournalEntry[];
  words: Words;
  settings: SettingsLink;
}

/** Tells someone who is back what a bot did in their seat. */
export function StandInReport({ session: { table, seat }, journal, words, settings }: ReportProps) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const { name, bot } = table.seats[seat!];
  const moves = madeFor(journal, seat!, name!, Number(settings.values[REPORTED] ?? -1));
  if (bot || moves.length === 0) return null;

  function dismiss() {
    setOpen(false);
    settings.change({ [REPORTED]: moves.at(-1)!.id });
  }
  // What the game did in answer, such as infecting cities, was none of the bot's doing.
  const sentences = moves
    .flatMap(({ facts }) => facts)
    .filter((fact) => 'seat' in fact && fact.type !== 'turn')
    .flatMap((fact) => words.fact(fact) ?? []);
  return (
    <Notice role="status" icon={Bot} text={t('away.report.notice')} onDismiss={dismiss}>
      <Button variant="primary" size="sm" onPress={() => setOpen(true)}>
        {t('away.report.open')}
      </Button>
      {isOpen && (
        <SentencesDialog title={t('away.report.title')} sentences={sentences} onClose={dismiss} />
      )}
    </Notice>
  );
}
