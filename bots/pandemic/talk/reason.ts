import { CITIES, COLORS } from '../../../src/games/pandemic/rules';
import type { PandemicTopics } from '../../../src/games/pandemic/talk';
import { LEAST_REASON } from '../../team/talk';
import { At, NONE, type Position } from '../model/layout';
import { countOf, isCured } from '../model/position';
import { CureOutlook } from '../score/cures';
import { boardRisk, cityRisk } from '../score/risk';
import { stationScore, supplyRisk } from '../score/score';

type Reason = PandemicTopics['reason'];

function cureGain(before: Position, after: Position, color: number): [Reason, number] {
  const seat = before[At.Current];
  const { worth, holder, giver, card } = new CureOutlook().assess(after, color);
  const gain = worth - new CureOutlook().assess(before, color).worth;
  const unchanged = countOf(after, holder, color) === countOf(before, holder, color);
  if (unchanged && card !== NONE && (seat === holder || seat === giver)) {
    return [
      { type: 'handOver', card: CITIES[card], other: seat === holder ? giver : holder },
      gain,
    ];
  }
  return [{ type: 'nearerCure', color: COLORS[color] }, gain];
}

/** The term of the score in which a plan gains most over standing still. */
export function reasonFor(before: Position, after: Position): Reason {
  if (after[At.Cured] !== before[At.Cured]) return { type: 'cure' };

  const gains: [Reason, number][] = [[{ type: 'best' }, LEAST_REASON]];
  COLORS.slice(0, after[At.Colors]).forEach((name, color) => {
    if (!isCured(after, color)) gains.push(cureGain(before, after, color));
    gains.push([
      { type: 'supply', color: name },
      supplyRisk(before, color) - supplyRisk(after, color),
    ]);
  });
  // The fall in risk that no city's cubes explain comes from pawns standing nearer.
  let reach = boardRisk(before) - boardRisk(after) + stationScore(after) - stationScore(before);
  CITIES.forEach((name, city) => {
    const gain = cityRisk(before, city) - cityRisk(after, city);
    gains.push([{ type: 'outbreakRisk', city: name }, gain]);
    reach -= gain;
  });
  gains.push([{ type: 'reach' }, reach]);
  return gains.reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}
