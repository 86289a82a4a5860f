import { layOut, packWeights } from '../network';
import { chanceFrom, logitOf, mean, Random, Search, sigmoid } from '../search';
import { pig } from '../search/testing/pig';
import { fitCalibration, reliability } from './calibration';
import { playCalibrationGame } from './predictions';

const UNCHANGED = { floor: 0, slope: 1, shift: 0 };

function gamesWhere(slope, shift) {
  const random = new Random(1);
  return Array.from({ length: 20_000 }, () => {
    const value = random.fraction();
    const won = random.fraction() < sigmoid(slope * logitOf(value) + shift);
    return { won, decisions: [{ value, result: Number(won) }] };
  });
}

const verdicts = (games, calibration) =>
  new Set(reliability(games, calibration).map(({ verdict }) => verdict));

test.each([
  [1.5, 0.8],
  [0.4, -1],
])('the fit recovers a slope of %d and a shift of %d', (slope, shift) => {
  expect(fitCalibration(gamesWhere(slope, shift))).toEqual({
    floor: expect.closeTo(0, 1),
    slope: expect.closeTo(slope, 0.7),
    shift: expect.closeTo(shift, 0.7),
  });
});

test('the credit that a lost game earns is no chance of winning', () => {
  const random = new Random(1);
  const games = Array.from({ length: 5000 }, () => {
    const chance = random.fraction() < 0.2 ? 0 : random.fraction();
    const won = random.fraction() < chance;
    return { won, decisions: [{ value: chance + (1 - chance) * 0.07, result: Number(won) }] };
  });
  const fit = fitCalibration(games);
  expect(chanceFrom(0.07, fit)).toBeLessThan(0.02);
  expect(chanceFrom(0.535, fit)).toBeCloseTo(0.5, 1);
});

test('the check fails for biased chances, and passes for true ones', () => {
  const games = gamesWhere(1.5, 0.8);
  expect(verdicts(games, UNCHANGED)).toContain('off');
  expect(verdicts(games, { floor: 0, slope: 1.5, shift: 0.8 })).toEqual(new Set(['ok']));
});

test('many predictions from one game are not enough', () => {
  const games = [{ won: true, decisions: Array(500).fill({ value: 0.25, result: 1 }) }];
  expect(reliability(games, UNCHANGED)[2]).toMatchObject({ games: 1, observed: 1 });
  expect(verdicts(games, UNCHANGED)).toEqual(new Set(['too few games']));
  expect(Object.values(fitCalibration(games)).every(Number.isFinite)).toBe(true);
});

describe('the games', () => {
  const shape = { features: pig.featureNames, hidden: [32, 32] };
  const search = new Search(pig, packWeights(shape, new Float32Array(layOut(shape).count), []));
  const play = (purpose, length) =>
    Array.from({ length }, (_, index) =>
      playCalibrationGame(pig, search, { purpose, seed: 1, index, budget: 0 }),
    );

  test('that check a fit are not those that made it', () => {
    expect(play('fit', 20)).toEqual(play('fit', 20));
    expect(play('check', 20)).not.toEqual(play('fit', 20));
  });

  test('are won as often with their luck taken out', () => {
    const games = play('check', 3000).filter(({ decisions }) => decisions.length > 0);
    const luck = games.map(({ won, decisions: [first] }) => won - first.result);
    expect(Math.abs(mean(luck))).toBeLessThan(0.02);
    expect(mean(luck.map(Math.abs))).toBeGreaterThan(0.05);
  });
});
