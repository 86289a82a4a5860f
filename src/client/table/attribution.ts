// A seat can change hands, so each move and remark is attributed to whoever held the seat then.
import type { LogEntry } from 'boardgame.io';
import { dequal } from 'dequal';
import type { TFunction } from 'i18next';
import {
  fromAction,
  isSay,
  readJournal,
  type AnyFact,
  type JournalEntry,
  type Lineup,
  type PlayView,
  type Said,
  type Seat,
} from '../../games/core';
import { namesIn } from './seating';

const lineupOf = (entry: LogEntry | undefined): Lineup | undefined => entry?.metadata?.lineup;

function lastSaid(log: LogEntry[], seat: Seat, { kind }: Said['remark']) {
  return log.findLast(({ action }) => {
    const move = fromAction(action);
    return isSay(move) && action.payload.playerID === String(seat) && move.remark?.kind === kind;
  });
}

/**
 * What a board is given of a match. A fact gets the `names` of its time where they are not today's
 * (see `phrase`), and a remark goes with the one who made it.
 */
export function attributeMoves(t: TFunction, view: PlayView, log: LogEntry[], today: Lineup) {
  const namesToday = namesIn(t, today);
  // A move with no lineup was most likely its seat's person's, even if a bot stands in now.
  const people = { names: today.names.map((name, seat) => today.standInFor?.[seat] ?? name) };
  function withNames(facts: AnyFact[], lineup: Lineup = people): AnyFact[] {
    const names = namesIn(t, lineup);
    return dequal(names, namesToday) ? facts : facts.map((fact) => ({ ...fact, names }));
  }
  const journal = readJournal(log).map((entry) => ({
    ...entry,
    facts: withNames(entry.facts, entry.lineup),
  }));
  const remarks = view.talk.remarks.filter(({ seat, remark }) => {
    const { names } = lineupOf(lastSaid(log, seat, remark)) ?? today;
    return names[seat] === today.names[seat];
  });
  const opening = withNames(view.opening, journal[0]?.lineup);
  return { journal, view: { ...view, opening, talk: { ...view.talk, remarks } } };
}

/** The moves after `since` that a bot made in the place of the person called `name`. */
export const madeFor = (journal: JournalEntry[], seat: Seat, name: string, since: number) =>
  journal.filter(
    (entry) =>
      entry.id > since &&
      entry.seat === seat &&
      entry.facts.length > 0 &&
      entry.lineup?.standInFor?.[seat] === name,
  );
