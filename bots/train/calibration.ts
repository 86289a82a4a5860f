import type { Calibration } from '../network';
import { chanceFrom, logitOf } from '../search';
import type { Forecasts } from './forecasts';

/** Forecasts within a game share its outcome, so it is games that are counted. */
export const ENOUGH_GAMES = 200;
const TOLERANCE = 0.07;

const NEWTON_STEPS = 50;
/** A slight pull toward no change, which keeps the fit finite when every game ends alike. */
const PULL = 1;

/** Logistic regression of the outcome on the logit of the search value, by Newton's method. */
export function fitCalibration(games: Forecasts[]): Calibration {
  const fit = { slope: 1, shift: 0 };
  for (let step = 0; step < NEWTON_STEPS; step++) {
    let [bySlope, byShift] = [PULL * (fit.slope - 1), PULL * fit.shift];
    let [xx, x1, ones] = [PULL, 0, PULL];
    for (const { won, values } of games) {
      for (const value of values) {
        const x = logitOf(value);
        const chance = chanceFrom(value, fit);
        const spread = chance * (1 - chance);
        bySlope += (chance - Number(won)) * x;
        byShift += chance - Number(won);
        xx += spread * x * x;
        x1 += spread * x;
        ones += spread;
      }
    }
    const determinant = xx * ones - x1 * x1;
    const slopeStep = (ones * bySlope - x1 * byShift) / determinant;
    const shiftStep = (xx * byShift - x1 * bySlope) / determinant;
    // Far from the answer, a whole step overshoots.
    const damping = Math.max(1, 2 * Math.hypot(slopeStep, shiftStep));
    fit.slope -= slopeStep / damping;
    fit.shift -= shiftStep / damping;
  }
  return { slope: Number(fit.slope.toFixed(4)), shift: Number(fit.shift.toFixed(4)) };
}

export interface Tenth {
  /** 0 for chances below 10%, up to 9. */
  tenth: number;
  games: number;
  forecasts: number;
  said: number;
  happened: number;
  verdict: 'ok' | 'off' | 'too few games';
}

/** Sets what was said beside what happened, for each tenth of the range that was ever forecast. */
export function reliability(games: Forecasts[], calibration: Calibration): Tenth[] {
  const all = games.flatMap(({ won, values }, game) =>
    values.map((value) => ({ game, won, chance: chanceFrom(value, calibration) })),
  );
  return Array.from({ length: 10 }, (_, tenth): Tenth => {
    const inside = all.filter(({ chance }) => Math.min(9, Math.floor(10 * chance)) === tenth);
    const said = inside.reduce((sum, { chance }) => sum + chance, 0) / inside.length;
    const happened = inside.filter(({ won }) => won).length / inside.length;
    const count = new Set(inside.map(({ game }) => game)).size;
    const closeness = Math.abs(said - happened) <= TOLERANCE ? 'ok' : 'off';
    const verdict = count < ENOUGH_GAMES ? 'too few games' : closeness;
    return { tenth, games: count, forecasts: inside.length, said, happened, verdict };
  }).filter(({ forecasts }) => forecasts > 0);
}
