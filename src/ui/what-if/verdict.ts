import { percent } from '../team/chance';

/** In points: about three times the spread of a difference from one seed of the search to the next. */
const NOISE = 2;

/** Which plan is better, and by how many of the points that are shown. */
export function verdictOn(sketchChance: number, hintChance: number) {
  const lead = percent(sketchChance) - percent(hintChance);
  const points = Math.abs(lead);
  const better = points <= NOISE ? 'neither' : lead > 0 ? 'sketch' : 'hint';
  return { better, points } as const;
}
