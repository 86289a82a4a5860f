import type { Calibration } from '../network';
import { chanceFrom, logitAbove, mean } from '../search';
import type { Predictions } from './predictions';

/** The predictions of one game share its outcome, so a bin's size is counted in games. */
export const ENOUGH_GAMES = 200;
const TOLERANCE = 0.05;

/** A lost game is credited with less than 0.1. */
const FLOORS = Array.from({ length: 10 }, (_, hundredths) => hundredths / 100);

const NEWTON_STEPS = 50;
/** An L2 penalty toward no change, which keeps the fit finite when every game ends alike. */
const PENALTY = 1;

/** Logistic regression of the outcome on the logit of the search value, by Newton's method. */
function fitAbove(floor: number, games: Predictions[]): Calibration {
  const fit = { floor, slope: 1, shift: 0 };
  for (let step = 0; step < NEWTON_STEPS; step++) {
    let [bySlope, byShift] = [PENALTY * (fit.slope - 1), PENALTY * fit.shift];
    let [xx, x1, ones] = [PENALTY, 0, PENALTY];
    for (const { decisions } of games) {
      for (const { value, result } of decisions) {
        const x = logitAbove(value, floor);
        const chance = chanceFrom(value, fit);
        const variance = chance * (1 - chance);
        bySlope += (chance - result) * x;
        byShift += chance - result;
        xx += variance * x * x;
        x1 += variance * x;
        ones += variance;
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
  return { floor, slope: Number(fit.slope.toFixed(4)), shift: Number(fit.shift.toFixed(4)) };
}

/** Fits a slope and a shift for each floor, and keeps the fit with the least squared error. */
export function fitCalibration(games: Predictions[]): Calibration {
  const decisions = games.flatMap((game) => game.decisions);
  const errorOf = (fit: Calibration) =>
    mean(decisions.map(({ value, result }) => (chanceFrom(value, fit) - result) ** 2));
  return FLOORS.map((floor) => fitAbove(floor, games)).reduce((best, fit) =>
    errorOf(fit) < errorOf(best) ? fit : best,
  );
}

/** One bin of a reliability table. */
export interface Tenth {
  /** 0 for chances below 10%, up to 9. */
  tenth: number;
  games: number;
  predictions: number;
  predicted: number;
  /** The share won, and the same with luck taken out, which the verdict goes by. */
  won: number;
  observed: number;
  /** Of `observed` less `predicted`. */
  standardError: number;
  verdict: 'ok' | 'off' | 'too few games';
}

/** Compares predicted with observed wins, for each tenth of the range. */
export function reliability(games: Predictions[], calibration: Calibration): Tenth[] {
  const all = games.flatMap(({ won, decisions }, game) =>
    decisions.map(({ value, result }) => ({
      game,
      won,
      result,
      chance: chanceFrom(value, calibration),
    })),
  );
  return Array.from({ length: 10 }, (_, tenth): Tenth => {
    const inside = all.filter(({ chance }) => Math.min(9, Math.floor(10 * chance)) === tenth);
    const predicted = mean(inside.map(({ chance }) => chance));
    const observed = mean(inside.map(({ result }) => result));
    const errors = new Map<number, number>();
    for (const { game, result, chance } of inside)
      errors.set(game, (errors.get(game) ?? 0) + (result - chance) - (observed - predicted));
    const closeness = Math.abs(predicted - observed) <= TOLERANCE ? 'ok' : 'off';
    return {
      tenth,
      games: errors.size,
      predictions: inside.length,
      predicted,
      won: mean(inside.map(({ won }) => Number(won))),
      observed,
      standardError: Math.hypot(...errors.values()) / inside.length,
      verdict: errors.size < ENOUGH_GAMES ? 'too few games' : closeness,
    };
  });
}
