import { reportOn, type TalkReport } from '../partner/report';
import type { GameResult } from './play-game';

const Z_95 = 1.959964;

export interface Standings {
  games: number;
  wins: number;
  /** Wilson's 95% interval for the share of games won. */
  interval: [number, number];
  losses: Record<string, number>;
  turns: number;
  /** The bots' thinking time, by the clock. */
  msPerTurn: number;
  /** At tables with a partner. */
  talk?: TalkReport;
}

const rounded = (value: number) => Number(value.toFixed(4));

export function wilsonInterval(wins: number, games: number): [number, number] {
  const square = Z_95 ** 2;
  const center = (wins + square / 2) / (games + square);
  const spread =
    (Z_95 * Math.sqrt((wins * (games - wins)) / games + square / 4)) / (games + square);
  return [rounded(Math.max(0, center - spread)), rounded(center + spread)];
}

export function tally(played: GameResult[]): Standings {
  const losses: Standings['losses'] = {};
  let [wins, turns, thinkingMs] = [0, 0, 0];
  for (const game of played) {
    const { won, reason } = game.outcome;
    if (won) wins += 1;
    else losses[reason] = (losses[reason] ?? 0) + 1;
    turns += game.turns;
    thinkingMs += game.thinkingMs;
  }
  const games = played.length;
  const interval = wilsonInterval(wins, games);
  const talks = played.flatMap(({ talk }) => talk ?? []);
  const talk = talks.length > 0 ? { talk: reportOn(talks) } : {};
  return { games, wins, interval, losses, turns, msPerTurn: rounded(thinkingMs / turns), ...talk };
}
