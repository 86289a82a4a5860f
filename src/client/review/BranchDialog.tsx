import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { Random } from '../../../bots/search/random';
import { seededChance } from '../../../bots/search/seeded-chance';
import { BOT_LEVELS, type BotLevel } from '../../../bots/types';
import { branch, type Turn } from '../../records';
import { Button, Choice, Dialog } from '../../ui';
import { startLocalGame } from '../local/start';
import styles from './dialogs.module.css';
import type { Review } from './review';

const PLAYERS = [undefined, ...BOT_LEVELS];

interface BranchDialogProps {
  review: Review;
  turn: Turn;
  onClose(): void;
}

/** "Play from here": a local game that starts where a turn of the replay did. */
export function BranchDialog({ review, turn, onClose }: BranchDialogProps) {
  const { t } = useTranslation('review');
  const [, navigate] = useLocation();
  const { playthrough, translator, names } = review;
  const { players } = playthrough.states[turn.from];
  const [isAfresh, setAfresh] = useState(false);
  const [bots, setBots] = useState<(BotLevel | undefined)[]>(() =>
    players.map((_, seat) => (seat === turn.seat ? undefined : BOT_LEVELS[0])),
  );

  function start() {
    const [seed, shuffle] = crypto.getRandomValues(new Uint32Array(2));
    const afresh = isAfresh ? seededChance(new Random(shuffle)) : undefined;
    const record = branch(playthrough, turn, afresh);
    const seats = bots.map((bot, seat) => ({ bot, name: names?.[seat] }));
    navigate(startLocalGame({ game: record.game, seats, record, seed }));
  }

  const whyNot = bots.includes(undefined) ? null : t('branch.nobody');
  return (
    <Dialog
      title={t('branch.title', { turn: turn.number })}
      onClose={onClose}
      footer={
        <Button variant="primary" whyNot={whyNot} onPress={start}>
          {t('branch.start')}
        </Button>
      }
    >
      <div className={styles.form}>
        <p className={styles.note}>{t('branch.help')}</p>
        {players.map(({ role }, seat) => (
          <Choice
            key={seat}
            label={t('branch.seat', {
              name: translator.nameOf(seat),
              role: translator.t(`role.${role}.name`),
            })}
            options={PLAYERS.map((value) => ({ value, label: t(`branch.${value ?? 'person'}`) }))}
            value={bots[seat]}
            onChange={(bot) => setBots(bots.with(seat, bot))}
          />
        ))}
        <Choice
          label={t('branch.luck')}
          help={t(isAfresh ? 'branch.afreshHelp' : 'branch.sameHelp')}
          options={[
            { value: false, label: t('branch.same') },
            { value: true, label: t('branch.afresh') },
          ]}
          value={isAfresh}
          onChange={setAfresh}
        />
      </div>
    </Dialog>
  );
}
