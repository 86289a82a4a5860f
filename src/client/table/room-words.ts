import type { TFunction } from 'i18next';
import { RANDOM_ROLE, type Draft } from '../../games/core';
import type { GameUi } from '../../ui';
import { emptySeats } from './seating';
import type { TableSession } from './session';

export function sayPick(t: TFunction, game: GameUi, pick: string | null): string {
  if (pick === null) return t('draft.undecided');
  return pick === RANDOM_ROLE ? t('draft.leftToChance') : t(`${game.name}:role.${pick}.name`);
}

/** Whom the table is waiting for, before its game. */
export function sayWait(t: TFunction, { table, seats }: TableSession, draft: Draft | null): string {
  const declined = table.seats.flatMap(({ keptFor, hasDeclined }) => (hasDeclined ? keptFor! : []));
  if (declined.length > 0) {
    return t('table:kept.notNow', { names: declined, count: declined.length });
  }
  const expected = table.seats.flatMap(({ keptFor }) => keptFor ?? []);
  if (expected.length > 0)
    return t(table.groupID ? 'room.needsMembers' : 'room.needsReturn', { names: expected });
  const count = emptySeats(seats).length;
  if (count > 0)
    return t(table.hasScreen ? 'table:phone.needsPlayers' : 'room.needsPlayers', { count });
  const undecided = seats.filter((_, seat) => draft?.picks[seat] === null);
  return t('room.needsPicks', { names: undecided.map(({ name }) => name) });
}
