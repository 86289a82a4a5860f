import { Bot, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { BOT_LEVELS } from '../../../bots/types';
import type { Seat } from '../../games/core';
import { Button, SeatName, SeatToken } from '../../ui';
import styles from './SeatList.module.css';
import type { Sitting } from './sitting';
import { useBots } from './useBots';

interface SeatListProps {
  sitting: Sitting;
  /** A line under a seat's name. */
  noteOn?: (seat: Seat) => string;
}

export function SeatList({ sitting, noteOn }: SeatListProps) {
  const { t } = useTranslation();
  const bots = useBots(sitting);
  const { table, seats } = sitting;

  function controlsOf(seat: Seat) {
    if (!bots || table.finished) return null;
    const { name, bot } = table.seats[seat];
    if (name === null) {
      return (
        <Button size="sm" icon={Bot} onPress={() => bots.add([seat])}>
          {t('seats.addBot')}
        </Button>
      );
    }
    if (!bot) return null;
    const nextLevel = BOT_LEVELS[(BOT_LEVELS.indexOf(bot) + 1) % BOT_LEVELS.length];
    return (
      <>
        {BOT_LEVELS.length > 1 && (
          <Button
            size="sm"
            tip={t('seats.changeLevel', { level: t(`option.botLevel.value.${nextLevel}`) })}
            onPress={() => bots.set(seat, nextLevel)}
          >
            {t(`option.botLevel.value.${bot}`)}
          </Button>
        )}
        <Button
          variant="quiet"
          size="sm"
          icon={X}
          aria-label={t('seats.removeBot', { name })}
          onPress={() => bots.set(seat, null)}
        />
      </>
    );
  }

  return (
    <ol className={styles.seats} aria-label={t('seats.title')}>
      {seats.map((info, seat) => (
        <li key={seat} data-kind={info.kind}>
          <SeatToken seat={seat} size={32} />
          <div className={styles.who}>
            {info.kind === 'empty' ? (
              t('seats.empty')
            ) : (
              <>
                <SeatName info={info} you={seat === sitting.seat} />
                {noteOn && <small>{noteOn(seat)}</small>}
              </>
            )}
          </div>
          {controlsOf(seat)}
        </li>
      ))}
    </ol>
  );
}
