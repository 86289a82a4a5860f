import { gamesPlayed, type Round } from './trainer';

const ROWS = 20;
const BAR_WIDTH = 40;

export const winRate = (rounds: Round[]) =>
  rounds.reduce((sum, { wins }) => sum + wins, 0) / gamesPlayed(rounds);

/** The share of self-play games won, over the course of a run, as lines of text. */
export function learningCurve(rounds: Round[]): string[] {
  const stride = Math.ceil(rounds.length / ROWS);
  const lines = ['   games    won  error'];
  for (let first = 0; first < rounds.length; first += stride) {
    const stretch = rounds.slice(first, first + stride);
    const won = winRate(stretch);
    const columns = [
      String(gamesPlayed(rounds.slice(0, first + stride))).padStart(8),
      `${(100 * won).toFixed(1)}%`.padStart(6),
      stretch[stretch.length - 1].error.toFixed(3).padStart(6),
      '#'.repeat(Math.round(won * BAR_WIDTH)),
    ];
    lines.push(columns.join(' '));
  }
  return lines;
}
