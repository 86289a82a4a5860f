import { reportOn, type TalkReport } from '../partner/report';
import { Z_95 } from './paired';
import type { PlayedGame } from './run';

/** What the standings need of a game. */
export type Summary = Omit<PlayedGame, 'record' | 'ending'>;

export interface Standings {
  games: number;
  wins: number;
  /** The 95% interval for the share of games won. */
  interval: [number, number];
  losses: Record<string, number>;
  turns: number;
  decisions: number;
  /** The bots' thinking time, by the clock. */
  msPerTurn: number;
  cpuMsPerTurn: number;
  /** At tables with a partner. */
  talk?: TalkReport;
}

const rounded = (value: number, digits = 4) => Number(value.toFixed(digits));

export function wilsonInterval(wins: number, games: number): [number, number] {
  const square = Z_95 ** 2;
  const center = (wins + square / 2) / (games + square);
  const spread =
    (Z_95 * Math.sqrt((wins * (games - wins)) / games + square / 4)) / (games + square);
  return [rounded(Math.max(0, center - spread)), rounded(center + spread)];
}

export function tally(played: Summary[], intervalOf = wilsonInterval): Standings {
  // A reason may come from a file of results.
  const losses: Standings['losses'] = Object.create(null);
  let [wins, turns, decisions, thinkingMs, cpuMs] = [0, 0, 0, 0, 0];
  for (const game of played) {
    const { won, reason } = game.outcome;
    if (won) wins += 1;
    else losses[reason] = (losses[reason] ?? 0) + 1;
    turns += game.turns;
    decisions += game.decisions;
    thinkingMs += game.thinkingMs;
    cpuMs += game.cpuMs;
  }
  const games = played.length;
  const interval = intervalOf(wins, games);
  const talks = played.flatMap(({ talk }) => talk ?? []);
  const talk = talks.length > 0 ? { talk: reportOn(talks) } : {};
  const [msPerTurn, cpuMsPerTurn] = [rounded(thinkingMs / turns), rounded(cpuMs / turns, 1)];
  return { games, wins, interval, losses, turns, decisions, msPerTurn, cpuMsPerTurn, ...talk };
}
