// What the arena prints without --json.
import { BENCHMARKS, type BenchmarkName } from '../../bots/arena/benchmarks';
import type { Comparison, StoppingRule } from '../../bots/arena/paired';
import type { Standings } from '../../bots/arena/standings';
import { describeReport } from '../../bots/partner/report';
import { printable } from '../games/core/printable';

export interface SideReport extends Standings {
  bot: string;
  budget?: number;
  /** The file that its games were read from. */
  file?: string;
}

const VERDICTS = {
  stronger: '--bot is stronger',
  weaker: '--bot is weaker',
  close: 'the sides are within the margin of each other',
  undecided: 'no difference is shown',
};

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const points = (share: number) => `${share > 0 ? '+' : ''}${(100 * share).toFixed(1)}`;

export function describeStandings(standings: Standings): string {
  const { games, wins, interval, losses, turns, decisions, msPerTurn, talk } = standings;
  const rate = Math.round((1000 * decisions) / (msPerTurn * turns));
  const lost = Object.entries(losses).map(([reason, count]) => `${count} on ${reason}`);
  return [
    `Won ${wins} of ${games}: ${percent(wins / games)}`,
    `95% interval: ${interval.map(percent).join(' to ')}`,
    printable(`Lost: ${lost.join(', ') || 'none'}`),
    `Thinking: ${msPerTurn.toFixed(1)} ms a turn${rate ? `, ${rate} decisions a second` : ''}`,
    ...(talk ? [describeReport(talk)] : []),
  ].join('\n');
}

export function describeBenchmark(name: BenchmarkName, games: number): string {
  const whole = BENCHMARKS[name].games;
  return `Benchmark ${name}${games === whole ? '' : `, but with ${games} games in place of ${whole}`}`;
}

export function describeRule(rule: StoppingRule): string {
  const rate = `${100 * rule.errorRate}%`;
  if (rule.test === 'fixed') {
    return `Stopping rule: exactly ${rule.games} deals, then McNemar’s exact test at ${rate}.`;
  }
  const margin = `${(100 * rule.margin).toFixed()} points`;
  return [
    `Stopping rule: at most ${rule.games} deals, until the interval excludes 0 or lies within ${margin} of it.`,
    `Equal sides are called different at most ${rate} of the time, and sides ${margin} apart are called close at most ${rate}.`,
  ].join('\n');
}

function describeSide(flag: string, side: SideReport): string {
  const { bot, budget, file } = side;
  const heading = [`${flag} ${bot}`, budget && `budget ${budget}`, file && `from ${file}`];
  return `${printable(heading.filter(Boolean).join(', '))}\n${describeStandings(side)}`;
}

export function describeVersus(bot: SideReport, versus: SideReport, paired: Comparison): string {
  const { both, onlyBot, onlyVersus, neither, difference, interval, p, verdict } = paired;
  const comparison = [
    `Deals won by both: ${both}, only --bot: ${onlyBot}, only --versus: ${onlyVersus}, neither: ${neither}`,
    `Paired difference: ${points(difference)} points`,
    `95% interval: ${interval.map(points).join(' to ')}`,
    `p = ${p.toPrecision(2)}: ${VERDICTS[verdict]}`,
  ].join('\n');
  return [describeSide('--bot', bot), describeSide('--versus', versus), comparison].join('\n\n');
}
