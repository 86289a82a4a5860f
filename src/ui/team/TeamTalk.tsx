import { MessageCircleQuestion } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameTypes, Remark, Seat, Words } from '../../games/core';
import { sayPoint, sayRemark } from '../../games/core/talk-words';
import type { BoardProps } from '../board';
import { Panel } from '../BoardLayout';
import { Button } from '../Button';
import { CloseButton } from '../CloseButton';
import { useSpeech } from '../preferences';
import { AskDialog, type AskDialogProps } from './AskDialog';
import { asShown } from './chance';
import styles from './team.module.css';

type TeamTalkProps<T extends GameTypes> = Pick<
  BoardProps<T>,
  'view' | 'seat' | 'seats' | 'voice' | 'play' | 'hintsAllowed'
> &
  Pick<AskDialogProps<T>, 'words' | 'wishesFor'>;

function Outlook({
  remark,
  words,
  withChance,
}: {
  remark: Remark;
  words: Words;
  withChance: boolean;
}) {
  const { t } = useTranslation('ui');
  if (remark.kind !== 'explain') return null;
  const { hope, chance } = remark;
  return (
    <span className={styles.aside}>
      {hope && ` ${t('team.hope', { hope: sayPoint(words, 'hope', hope) })}`}
      {withChance && chance !== null && ` ${t('team.chance', { chance: asShown(chance) })}`}
    </span>
  );
}

/** What the bots did and why, newest first, and a way to ask something of them. */
export function TeamTalk<T extends GameTypes>(props: TeamTalkProps<T>) {
  const { view, seat, seats, voice, play, hintsAllowed, words, wishesFor } = props;
  const { t } = useTranslation('ui');
  const [isAsking, setAsking] = useState(false);
  const [speech] = useSpeech();
  const bots = [...seats.keys()].filter((each) => seats[each].kind === 'bot');
  if (bots.length === 0) return null;

  const ask = (to: Seat, wish: T['topics']['wish'] | null) => {
    setAsking(false);
    void play({ name: 'say', remark: { kind: 'ask', to, wish } });
  };
  const remarks = view.talk.remarks
    .filter(({ remark }) => remark.kind !== 'ask' && (hintsAllowed || remark.kind !== 'suggest'))
    .toReversed();
  const askButton = seat !== null && !view.result && (
    <Button variant="quiet" size="sm" icon={MessageCircleQuestion} onPress={() => setAsking(true)}>
      {t('team.ask')}
    </Button>
  );

  return (
    <Panel title={t('team.title')} actions={askButton}>
      <div
        className={styles.talk}
        data-testid="talk"
        role="log"
        aria-live={speech === 'full' ? 'polite' : 'off'}
        tabIndex={0}
        aria-label={t('team.title')}
      >
        {view.talk.wishes.map(({ from, to, wish }) => (
          <p key={to} className={styles.wish} data-seat={from}>
            <span>
              <bdi className={styles.speaker}>{seats[from].name}</bdi>{' '}
              {sayRemark(voice, words, { kind: 'ask', to, wish })}
            </span>
            {from === seat && !view.result && (
              <CloseButton label={t('team.withdraw')} onPress={() => ask(to, null)} />
            )}
          </p>
        ))}
        {remarks.map(({ seat: speaker, remark }) => (
          <p
            key={`${speaker} ${remark.kind}`}
            className={styles.remark}
            data-seat={speaker}
            data-kind={remark.kind}
          >
            <bdi className={styles.speaker}>{seats[speaker].name}</bdi>{' '}
            {sayRemark(voice, words, remark)}
            <Outlook remark={remark} words={words} withChance={hintsAllowed} />
          </p>
        ))}
        {remarks.length === 0 && <p className={styles.aside}>{t('team.quiet')}</p>}
      </div>
      {isAsking && (
        <AskDialog
          {...{ seats, words, wishesFor }}
          teammates={bots}
          onAsk={ask}
          onClose={() => setAsking(false)}
        />
      )}
    </Panel>
  );
}
