// What My games says of each table, and in which order.
import type { TFunction } from 'i18next';
import { pauseAt, sayAwaited, sayClock } from '../clock-words';
import type { MyGame } from '../seat-sync';
import { isHeldByPerson } from '../table/seating';

/** The player's own deadline on their move, and otherwise the soonest of the others'. */
function deadlineOf({ table, yourMove, dueAt, awaited = [], playerID }: MyGame): number {
  const { slow, seats } = table;
  if (slow && yourMove) return dueAt ?? Infinity;
  if (slow) return Math.min(...slow.awaited.map((wait) => wait.dueAt));
  // With bots alone, nobody is there to seat a stand-in.
  if (seats.filter(isHeldByPerson).length < 2) return Infinity;
  const timed = yourMove ? [Number(playerID)] : awaited.filter((seat) => !seats[seat].bot);
  return Math.min(...timed.map((seat) => seats[seat].standInAt ?? Infinity));
}

const urgency = ({ yourMove, table }: MyGame) => Number(yourMove) - Number(table.finished);

/** Tables that wait for the player come first, the most pressing at the top. */
export const byUrgency = (a: MyGame, b: MyGame): number =>
  urgency(b) - urgency(a) || (a.yourMove && deadlineOf(a) - deadlineOf(b)) || 0;

/** The turn, who is awaited and the time left, as far as a table has them. */
export function sayStanding(t: TFunction, game: MyGame, now: number): string[] {
  const { table, turn, awaited, yourMove } = game;
  if (!awaited) return [];
  const deadline = deadlineOf(game);
  const clock = deadline < Infinity && sayClock(t, deadline, now);
  return [
    turn !== undefined && t('tables.turn', { number: turn }),
    !yourMove && sayAwaited(t, table, awaited),
    pauseAt(table, now) ? t('clock.paused') : clock,
  ].filter((part) => part !== false);
}
