// Adds up the statistics of several browsers, so that a game that two of them saw counts once.
import {
  PERSON_LIMITS,
  type Attempt,
  type Statistics,
  type StatsChange,
  type Tally,
} from '../../person-protocol';
import { refused } from '../refused';

export interface StoredStatistics extends Statistics {
  /** The ids of the latest changes, since a browser sends one again if the answer was lost. */
  applied: string[];
}

export const NO_STATISTICS: StoredStatistics = {
  tallies: [],
  counted: [],
  attempts: [],
  applied: [],
};

const MOST_APPLIED = 5 * PERSON_LIMITS.changes;

export const gamesIn = (tallies: Tally[]) => tallies.reduce((sum, { games }) => sum + games, 0);

const variantOf = ({ game, difficulty, addOns = [] }: Tally) =>
  JSON.stringify([game, difficulty, addOns]);
const wayOf = (tally: Tally) => variantOf(tally) + JSON.stringify(tally.roles);

/**
 * `added`, less `count` games that `known` has too. A tally does not say which ids are its own, so
 * the games that go are those most like one in `known`.
 */
function withoutShared(added: Tally[], known: Tally[], count: number): Tally[] {
  const byOutcome = (tallies: Tally[]) =>
    tallies.flatMap((tally) => [
      { ...tally, games: tally.wins, wins: 1 },
      { ...tally, games: tally.games - tally.wins, wins: 0 },
    ]);
  const rest = byOutcome(added);
  for (const likeness of [wayOf, variantOf]) {
    const keyOf = (part: Tally) => likeness(part) + part.wins;
    const unmatched = new Map<string, number>();
    for (const part of byOutcome(known)) {
      unmatched.set(keyOf(part), (unmatched.get(keyOf(part)) ?? 0) + part.games);
    }
    for (const part of rest) {
      const alike = unmatched.get(keyOf(part)) ?? 0;
      const shared = Math.min(count, part.games, alike);
      unmatched.set(keyOf(part), alike - shared);
      part.games -= shared;
      count -= shared;
    }
  }
  // What is left to take away was cleared from `known`.
  for (const part of rest) {
    const shared = Math.min(count, part.games);
    part.games -= shared;
    count -= shared;
  }
  return rest
    .filter(({ games }) => games > 0)
    .map((part) => ({ ...part, wins: part.wins * part.games }));
}

function sumOf(tallies: Tally[]): Tally[] {
  const byWay = new Map<string, Tally>();
  for (const tally of tallies) {
    const { games = 0, wins = 0 } = byWay.get(wayOf(tally)) ?? {};
    byWay.set(wayOf(tally), { ...tally, games: games + tally.games, wins: wins + tally.wins });
  }
  return [...byWay.values()];
}

/** Of two tries at one challenge, the first to be finished stands. Newest first. */
function firstAttempts(attempts: Attempt[]): Attempt[] {
  const byChallenge = new Map<string, Attempt>();
  for (const attempt of attempts) {
    const challenge = `${attempt.date} ${attempt.game}`;
    const first = byChallenge.get(challenge);
    if (!first || (attempt.score && !first.score)) byChallenge.set(challenge, attempt);
  }
  return [...byChallenge.values()].sort((a, b) => b.date.localeCompare(a.date));
}

function add(known: Statistics, change: StatsChange): Statistics {
  const { tallies = [], counted = [], attempts = [] } = change;
  const [ids, knownIDs] = [counted.slice(0, gamesIn(tallies)), new Set(known.counted)];
  const newIDs = ids.filter((id) => !knownIDs.has(id));
  const added = withoutShared(tallies, known.tallies, ids.length - newIDs.length);
  return {
    tallies: sumOf([...known.tallies, ...added]),
    counted: [...new Set([...newIDs, ...known.counted, ...counted])].slice(
      0,
      PERSON_LIMITS.counted,
    ),
    attempts: firstAttempts([...known.attempts, ...attempts]).slice(0, PERSON_LIMITS.attempts),
  };
}

const clear = ({ counted, attempts }: Statistics, today: string): Statistics => ({
  tallies: [],
  counted,
  attempts: attempts.filter(({ date }) => date === today),
});

export function applyChange(known: StoredStatistics, change: StatsChange): StoredStatistics {
  if (known.applied.includes(change.id)) return known;
  const changed = change.clearedOn ? clear(known, change.clearedOn) : add(known, change);
  if (changed.tallies.length > PERSON_LIMITS.tallies) {
    throw refused('tooLarge', `Statistics may have at most ${PERSON_LIMITS.tallies} tallies.`);
  }
  return { ...changed, applied: [change.id, ...known.applied].slice(0, MOST_APPLIED) };
}
