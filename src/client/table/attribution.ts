// A seat can change hands, so each move and remark is attributed to whoever held the seat then.
import type { LogEntry } from 'boardgame.io';
import { dequal } from 'dequal';
import type { TFunction } from 'i18next';
import {
  fromAction,
  isSay,
  readJournal,
  type AnyFact,
  type AnyMove,
  type JournalEntry,
  type Lineup,
  type PlayView,
  type Said,
  type Seat,
} from '../../games/core';
import { isSameAssignment } from '../../games/core/talk';
import { namesIn } from './seating';

const lineupOf = (entry: LogEntry | undefined): Lineup | undefined => entry?.metadata?.lineup;

/** Whether `move` is how `remark` came to be said. An ending may have been a drop. */
function gaveRiseTo(move: AnyMove, remark: Said['remark']): boolean {
  if (!isSay(move) || !move.remark) return false;
  const said = move.remark;
  if (remark.kind === 'ended') return said.kind === 'drop' && isSameAssignment(said, remark.task);
  // The talk keeps only those parts of a plan that are new and still stand.
  if (remark.kind === 'plan' && said.kind === 'plan')
    return remark.add.every((part) => said.add.some((other) => isSameAssignment(part, other)));
  return dequal(said, remark);
}

/** Tells the remarks made since `seat` last changed hands from those made before. */
function sinceChange(log: LogEntry[], seat: Seat, today: Lineup): (said: Said) => boolean {
  const last = log.findLastIndex((entry) => {
    const { names } = lineupOf(entry) ?? today;
    return names[seat] !== today.names[seat];
  });
  if (last === -1) return () => true;
  const facts = log.slice(0, last + 1).flatMap(({ metadata }) => metadata?.facts ?? []);
  const turn: number = facts.findLast(({ type }) => type === 'turn')?.number ?? 1;
  const later = log.slice(last + 1).map(({ action }) => fromAction(action));
  return (said) => said.turn > turn || later.some((move) => gaveRiseTo(move, said.remark));
}

/** The speaker, and the seat that is spoken to or whose task has ended. */
function seatsIn({ seat, remark }: Said): Seat[] {
  if (remark.kind === 'ended') return [seat, remark.task.to];
  return 'to' in remark ? [seat, remark.to] : [seat];
}

/**
 * What a board is given of a match. A fact gets the `names` of its time where they are not today's
 * (see `phrase`), and a remark goes with the one who made it or was spoken to.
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
  const isOfToday = view.players.map((_, seat) => sinceChange(log, seat, today));
  const remarks = view.talk.remarks.filter((said) =>
    seatsIn(said).every((seat) => isOfToday[seat](said)),
  );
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
