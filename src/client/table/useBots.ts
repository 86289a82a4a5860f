import { BOT_LEVELS, type BotLevel } from '../../../bots/types';
import type { Seat } from '../../games/core';
import { setBot } from '../api';
import { useAction } from '../useAction';
import { setScreenBot } from './screen/screens';
import type { TableSession } from './session';

/** Functions to seat and unseat bots. A spectator gets `null`. */
export function useBots({ table, held, screen }: TableSession) {
  const { run } = useAction();
  if (!held && !screen) return null;
  const set = (seat: Seat, level: BotLevel | null) =>
    held ? setBot(held, seat, level) : setScreenBot(screen!, seat, level);
  const tableLevel =
    BOT_LEVELS.find((level) => level === table.setupData.botLevel) ?? BOT_LEVELS[0];
  return {
    add: (seats: Seat[]) =>
      run(async () => {
        for (const seat of seats) await set(seat, tableLevel);
      }),
    set: (seat: Seat, level: BotLevel | null) => run(() => set(seat, level)),
  };
}
