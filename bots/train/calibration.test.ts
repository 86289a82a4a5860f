import { layOut, packWeights } from '../network';
import { logitOf, Random, Search, sigmoid } from '../search';
import { pig } from '../search/testing/pig';
import { fitCalibration, reliability } from './calibration';
import { playCalibrationGame } from './predictions';

const UNCHANGED = { slope: 1, shift: 0 };

function gamesWhere(slope, shift) {
  const random = new Random(1);
  return Array.from({ length: 8000 }, () => {
    const value = random.fraction();
    return { values: [value], won: random.fraction() < sigmoid(slope * logitOf(value) + shift) };
  });
}

const verdicts = (games, calibration) =>
  new Set(reliability(games, calibration).map(({ verdict }) => verdict));

test.each([
  [1.5, 0.8],
  [0.4, -1],
])('the fit recovers a slope of %d and a shift of %d', (slope, shift) => {
  expect(fitCalibration(gamesWhere(slope, shift))).toEqual({
    slope: expect.closeTo(slope, 0.7),
    shift: expect.closeTo(shift, 0.7),
  });
});

test('the check fails for biased chances, and passes for true ones', () => {
  const games = gamesWhere(1.5, 0.8);
  expect(verdicts(games, UNCHANGED)).toContain('off');
  expect(verdicts(games, { slope: 1.5, shift: 0.8 })).toEqual(new Set(['ok']));
});

test('many predictions from one game are not enough', () => {
  const games = [{ won: true, values: Array(500).fill(0.25) }];
  expect(reliability(games, UNCHANGED)).toMatchObject([
    { tenth: 2, games: 1, observed: 1, verdict: 'too few games' },
  ]);
  expect(Object.values(fitCalibration(games)).every(Number.isFinite)).toBe(true);
});

test('the games that check a fit are not those that made it', () => {
  const shape = { features: pig.featureNames, hidden: [32, 32] };
  const search = new Search(pig, packWeights(shape, new Float32Array(layOut(shape).count), []));
  const play = (purpose) =>
    playCalibrationGame(pig, search, { purpose, seed: 1, index: 0, budget: 0 });
  expect(play('fit')).toEqual(play('fit'));
  expect(play('check')).not.toEqual(play('fit'));
});
