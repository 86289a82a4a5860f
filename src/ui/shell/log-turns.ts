// The log's lines by turn, with their times and the place at which the viewer left.
import type { AnyFact, JournalEntry, Seat } from '../../games/core';

type Move = Pick<JournalEntry, 'id' | 'at' | 'facts'>;

export interface History<Fact> {
  /** Those of the deal, and then the journal's as far as they have been shown. */
  facts: readonly Fact[];
  /** How many facts the deal has. */
  dealt: number;
  journal: readonly Move[];
  /** The id of the first move that was made while the viewer was away. */
  firstMissed?: number;
}

export interface LogLine<Fact> {
  fact: Fact;
  /** Only on a turn's heading, and where the minute has changed. */
  at?: number;
  isFirstMissed: boolean;
}

export interface LogTurn<Fact> {
  start?: LogLine<Fact & { seat: Seat }>;
  lines: LogLine<Fact>[];
}

const startsTurn = <Fact extends AnyFact>(fact: Fact): fact is Fact & { seat: Seat } =>
  fact.type === 'turn';

const minuteOf = (at?: number) => at && Math.floor(at / 60_000);

/** A fact of type `turn`, with a `seat`, starts a group. A fact without words gets no line. */
export function groupByTurn<Fact extends AnyFact>(
  { facts, dealt, journal, firstMissed = Infinity }: History<Fact>,
  hasWords: (fact: Fact) => boolean,
): LogTurn<Fact>[] {
  const moves = journal.flatMap((move) => move.facts.map(() => move));
  const turns: LogTurn<Fact>[] = [{ lines: [] }];
  const isMissed = (move?: Move) => move !== undefined && move.id >= firstMissed;
  let previous: Move | undefined;
  for (const [index, fact] of facts.entries()) {
    const move = index < dealt ? undefined : moves[index - dealt];
    const isFirstMissed = isMissed(move) && !isMissed(previous);
    const isNewMinute = minuteOf(move?.at) !== minuteOf(previous?.at);
    const at = move?.at;
    if (startsTurn(fact)) turns.push({ start: { fact, at, isFirstMissed }, lines: [] });
    else if (!hasWords(fact)) continue;
    else turns.at(-1)!.lines.push({ fact, at: isNewMinute ? at : undefined, isFirstMissed });
    previous = move;
  }
  return turns.filter((turn) => turn.start ?? turn.lines.length);
}
