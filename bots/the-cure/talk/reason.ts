import { COLORS, REGIONS, type TheCure } from '../../../src/games/the-cure/rules';
import { LEAST_REASON } from '../../team/talk';
import { bagCost, cellRisk, centerCost, cureProgress } from '../score/score';
import { cellOf, type Position } from '../model/position';
import { WEIGHTS } from '../score/weights';

type Reason = TheCure['topics']['reason'];

const regionRisk = (position: Position, region: number) =>
  COLORS.reduce((sum, _, color) => sum + cellRisk(position, cellOf(region - 1, color), color), 0);

/** The term of the score in which a plan gains most over standing still, if it gains in any. */
export function mainGain(before: Position, after: Position): Reason | null {
  const gains: [Reason, number][] = [
    ...COLORS.map((name, color): [Reason, number] => [
      { type: 'nearerCure', color: name },
      WEIGHTS.cure * (cureProgress(after, color) - cureProgress(before, color)),
    ]),
    ...REGIONS.map((region): [Reason, number] => [
      { type: 'outbreakRisk', region },
      regionRisk(before, region) - regionRisk(after, region),
    ]),
    [{ type: 'bag' }, bagCost(before) - bagCost(after)],
    [{ type: 'center' }, centerCost(before) - centerCost(after)],
  ];
  const [[reason, gain]] = gains.sort((a, b) => b[1] - a[1]);
  return gain >= LEAST_REASON ? reason : null;
}
