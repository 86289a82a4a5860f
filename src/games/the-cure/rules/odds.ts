import { byColor, type ByColor, type Color } from './colors';
import { countOf, diceWith, nextAlarm, sum, total } from './queries';
import { harmlessLeft } from './roles';
import type { View } from './state';
import { CURE_TARGET, INFECTION_FACES, type Pips } from './vocabulary';

const SIDES = 6;
const BIOHAZARD_SIDES = [1, 0, 0, 0, 0, 0];

/** The chance that `count` dice with these faces add up to `target` or more. */
function chanceOfSum(faces: readonly number[], count: number, target: number): number {
  if (target <= 0) return 1;
  let chances = [1];
  for (let die = 0; die < count; die++) {
    const next = Array<number>(chances.length + Math.max(...faces)).fill(0);
    chances.forEach((chance, before) => {
      for (const face of faces) next[before + face] += chance / SIDES;
    });
    chances = next;
  }
  return sum(chances.slice(target));
}

/** The chance that one roll of `samples` dice cures `color`. For `bonus`, see `cureBonus`. */
export const cureChance = (color: Color, samples: number, bonus = 0): number =>
  chanceOfSum(INFECTION_FACES[color], samples, CURE_TARGET - bonus);

/** The chance that throwing `dice` player dice shows `least` biohazards or more. */
export const biohazardChance = (dice: number, least = 1): number =>
  chanceOfSum(BIOHAZARD_SIDES, dice, least);

/** The spaces that the marker is sure to move, less one for each harmless biohazard to come. */
export const spacesDue = (view: View): number =>
  diceWith(view, 'threat').length - harmlessLeft(view);

/** The chance that the marker is on `nextAlarm` or past it after a throw of `dice` dice. */
export const alarmChance = (view: View, dice: number): number =>
  biohazardChance(dice, nextAlarm(view.track) - view.track - spacesDue(view));

/** By color, the chance that one die drawn from the bag has that color and shows `pips`. */
export const landingChances = ({ bag }: View, pips: Pips): ByColor<number> =>
  byColor((color) =>
    bag[color] ? ((bag[color] / total(bag)) * countOf(INFECTION_FACES[color], pips)) / SIDES : 0,
  );
