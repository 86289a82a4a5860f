import { BOT_LEVELS, type BotLevel } from '../../../bots/types';
import type { Seat } from '../../games/core';
import { setBot } from '../lobby';
import { useAction } from '../requests';
import type { Sitting } from './sitting';

/** Ways to seat and unseat bots. A spectator gets `null`. */
export function useBots({ table, held }: Sitting) {
  const { run } = useAction();
  if (!held) return null;
  const tableLevel =
    BOT_LEVELS.find((level) => level === table.setupData.botLevel) ?? BOT_LEVELS[0];
  return {
    add: (seats: Seat[]) =>
      run(async () => {
        for (const seat of seats) await setBot(held, seat, tableLevel);
      }),
    set: (seat: Seat, level: BotLevel | null) => run(() => setBot(held, seat, level)),
  };
}
