// Statistics of two sides that played the same deals. Differences are in shares of games won.

export const ERROR_RATE = 0.05;
export const Z_95 = 1.959964;
/** The shares of their wealth that the sequential test's bettors stake on each deal. */
const STAKES = [0.05, 0.1, 0.2, 0.35, 0.5, 0.8];
const BISECTIONS = 40;

/** The deals, by who won them. */
export interface Pairs {
  both: number;
  onlyBot: number;
  onlyVersus: number;
  neither: number;
}

/** It is fixed before the first deal. A sequential test plays at most `games`. */
export type StoppingRule = { games: number; errorRate: number } & (
  { test: 'fixed' } | { test: 'sequential'; margin: number }
);

export interface Comparison extends Pairs {
  /** The bot's share of wins, less the other side's. */
  difference: number;
  interval: [number, number];
  /** Two-sided, against the hypothesis that the sides are equally strong. */
  p: number;
  /** Only the sequential test finds sides `close`: within its margin of each other. */
  verdict: 'stronger' | 'weaker' | 'close' | 'undecided';
}

export const noPairs = (): Pairs => ({ both: 0, onlyBot: 0, onlyVersus: 0, neither: 0 });

export function addPair(pairs: Pairs, botWon: boolean, versusWon: boolean): void {
  if (botWon) pairs[versusWon ? 'both' : 'onlyBot'] += 1;
  else pairs[versusWon ? 'onlyVersus' : 'neither'] += 1;
}

const dealsIn = (pairs: Pairs) => pairs.both + pairs.onlyBot + pairs.onlyVersus + pairs.neither;
const differenceIn = (pairs: Pairs) => (pairs.onlyBot - pairs.onlyVersus) / dealsIn(pairs);
const leaderIn = (pairs: Pairs) => (differenceIn(pairs) > 0 ? 'stronger' : 'weaker');

/** The differences around the observed one that a test does not reject. */
function intervalOf(pairs: Pairs, rejects: (difference: number) => boolean): [number, number] {
  function edgeToward(rejected: number): number {
    let kept = differenceIn(pairs);
    for (let step = 0; step < BISECTIONS && kept !== rejected; step++) {
      const middle = (kept + rejected) / 2;
      if (rejects(middle)) rejected = middle;
      else kept = middle;
    }
    return rejected;
  }
  return [edgeToward(-1), edgeToward(1)];
}

/** McNemar's exact test: the deals that only one side won, as tosses of a fair coin. */
function exactP({ onlyBot, onlyVersus }: Pairs): number {
  const tosses = onlyBot + onlyVersus;
  let [logChance, tail] = [-tosses * Math.LN2, 0];
  for (let heads = 0; heads <= Math.min(onlyBot, onlyVersus); heads++) {
    tail += Math.exp(logChance);
    logChance += Math.log((tosses - heads) / (heads + 1));
  }
  return Math.min(1, 2 * tail);
}

/** Tango's score statistic for a supposed difference. */
function score(pairs: Pairs, difference: number): number {
  const { onlyBot, onlyVersus } = pairs;
  const deals = dealsIn(pairs);
  // The likeliest share of `onlyVersus`, given the difference, is the root of a quadratic.
  const b = (2 * deals - onlyBot + onlyVersus) * difference - onlyBot - onlyVersus;
  const c = -onlyVersus * difference * (1 - difference);
  const share = (Math.sqrt(Math.max(0, b * b - 8 * deals * c)) - b) / (4 * deals);
  const variance = deals * (2 * share + difference * (1 - difference));
  return (onlyBot - onlyVersus - deals * difference) / Math.sqrt(variance);
}

/** For a number of deals that was fixed beforehand. */
function compareFixed(pairs: Pairs): Comparison {
  const p = exactP(pairs);
  return {
    ...pairs,
    difference: differenceIn(pairs),
    interval: intervalOf(pairs, (difference) => Math.abs(score(pairs, difference)) > Z_95),
    p,
    verdict: p <= ERROR_RATE ? leaderIn(pairs) : 'undecided',
  };
}

/**
 * The mean wealth of bettors who start with 1 and bet on each deal, half of them on each side, at
 * odds that are fair if `difference` is the true one. It then reaches 1 / α with a chance of at
 * most α, however often one looks (Ville's inequality).
 */
function wealth({ both, onlyBot, onlyVersus, neither }: Pairs, difference: number): number {
  const bets = STAKES.flatMap((stake) => [stake / (1 + difference), -stake / (1 - difference)]);
  const wealths = bets.map((bet) => {
    const gain = (outcome: number) => Math.log1p(bet * (outcome - difference));
    return Math.exp(onlyBot * gain(1) + onlyVersus * gain(-1) + (both + neither) * gain(0));
  });
  return wealths.reduce((sum, each) => sum + each) / wealths.length;
}

const isRuledOut = (pairs: Pairs, difference: number) =>
  wealth(pairs, difference) >= 1 / ERROR_RATE;

function sequentialVerdict(pairs: Pairs, margin: number): Comparison['verdict'] {
  if (isRuledOut(pairs, 0)) return leaderIn(pairs);
  const isInside = Math.abs(differenceIn(pairs)) < margin;
  return isInside && isRuledOut(pairs, margin) && isRuledOut(pairs, -margin)
    ? 'close'
    : 'undecided';
}

/** Its interval and p hold at whichever deal the run stopped. */
const compareSequential = (pairs: Pairs, margin: number): Comparison => ({
  ...pairs,
  difference: differenceIn(pairs),
  interval: intervalOf(pairs, (difference) => isRuledOut(pairs, difference)),
  p: Math.min(1, 1 / wealth(pairs, 0)),
  verdict: sequentialVerdict(pairs, margin),
});

/** An interval for one side's share of wins that also holds wherever a sequential run stopped. */
export function sequentialInterval(wins: number, games: number): [number, number] {
  const pairs = { ...noPairs(), onlyBot: wins, onlyVersus: games - wins };
  const [low, high] = intervalOf(pairs, (difference) => isRuledOut(pairs, difference));
  return [(low + 1) / 2, (high + 1) / 2];
}

/** Whether the rule ends the run here, however many games are left. */
export const isDecided = (pairs: Pairs, rule: StoppingRule): boolean =>
  rule.test === 'sequential' && sequentialVerdict(pairs, rule.margin) !== 'undecided';

export const compare = (pairs: Pairs, rule: StoppingRule): Comparison =>
  rule.test === 'sequential' ? compareSequential(pairs, rule.margin) : compareFixed(pairs);
