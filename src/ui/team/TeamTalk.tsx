import { MessageCircleQuestion } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameTypes, Said, Seat, Words } from '../../games/core';
import { sayPoint, sayRemark } from '../../games/core/talk/words';
import { Button } from '../Button';
import { CloseButton } from '../CloseButton';
import { Panel } from '../Panel';
import { useSpeech } from '../preferences';
import { useShellContext } from '../shell/context';
import { AskDialog } from './AskDialog';
import { roundChance } from './chance';
import styles from './team.module.css';

function HopeAndChance({
  remark,
  words,
  withChance,
}: {
  remark: Said['remark'];
  words: Words;
  withChance: boolean;
}) {
  const { t } = useTranslation('ui');
  if (remark.kind !== 'explain') return null;
  const { hope, chance } = remark;
  return (
    <span className={styles.aside}>
      {hope && ` ${t('team.hope', { hope: sayPoint(words, 'hope', hope) })}`}
      {withChance && chance !== null && ` ${t('team.chance', { chance: roundChance(chance) })}`}
    </span>
  );
}

function TalkPanel({ bots }: { bots: Seat[] }) {
  const { definition, view, viewer, seats, translator, send, hintsAllowed, words } =
    useShellContext();
  const { t } = useTranslation('ui');
  const [isAsking, setAsking] = useState(false);
  const [speech] = useSpeech();

  const ask = (to: Seat, wish: GameTypes['topics']['wish'] | null) => {
    setAsking(false);
    void send({ name: 'say', remark: { kind: 'ask', to, wish } });
  };
  const remarks = view.talk.remarks
    .filter(({ remark }) => remark.kind !== 'ask' && (hintsAllowed || remark.kind !== 'suggest'))
    .toReversed();
  const askButton = viewer !== null && !view.result && (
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
              {sayRemark(translator, words, { kind: 'ask', to, wish })}
            </span>
            {from === viewer && !view.result && (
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
            {sayRemark(translator, words, remark)}
            <HopeAndChance remark={remark} words={words} withChance={hintsAllowed} />
          </p>
        ))}
        {remarks.length === 0 && <p className={styles.aside}>{t('team.quiet')}</p>}
      </div>
      {isAsking && (
        <AskDialog
          {...{ seats, words }}
          wishesFor={(bot) => definition.wishesFor(view, viewer!, bot)}
          teammates={bots}
          onAsk={ask}
          onClose={() => setAsking(false)}
        />
      )}
    </Panel>
  );
}

/** What the bots did and why, newest first, and a way to ask something of them. */
export function TeamTalk() {
  const { seats, viewer, isGuided } = useShellContext();
  const bots = [...seats.keys()].filter((seat) => seats[seat].kind === 'bot');
  // The key closes a half-made request when the device changes hands.
  return bots.length > 0 && !isGuided && <TalkPanel key={viewer} bots={bots} />;
}
