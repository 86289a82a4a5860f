import { SEATS } from '../../../src/games/pandemic/rules';
import { ai } from '../ai';
import { Feature } from '../features/layout';
import { expectPlansToMatchRules, turnStartsOf } from '../testing/parity';
import { BLUE, CURED_BUT_BLUE, midGame, playAnswer, player } from '../testing/positions';
import { TestMatch } from '../testing/test-match';
import { checkLimits } from './limits';

// The second edition gets a fifth color with no cities, and every table may have a fifth seat.

jest.mock('../../../src/games/pandemic/rules/colors', () => {
  const { oneOf } = jest.requireActual('../../../src/games/core/schema');
  const colors = jest.requireActual('../../../src/games/pandemic/rules/colors');
  const COLORS = [...colors.COLORS, 'purple'];
  return { ...colors, COLORS, colorSchema: oneOf(COLORS, 'a color') };
});

jest.mock('../../../src/games/pandemic/content/sets', () => {
  const { SETS } = jest.requireActual('../../../src/games/pandemic/content/sets');
  return {
    SETS: {
      1: { ...SETS[1], colors: SETS[1].colors.slice(0, 4) },
      2: { ...SETS[2], cubes: { ...SETS[2].cubes, purple: 12 } },
    },
  };
});

jest.mock('../../../src/games/pandemic/rules/vocabulary', () => ({
  ...jest.requireActual('../../../src/games/pandemic/rules/vocabulary'),
  SEATS: { min: 2, max: 5 },
}));

test.each([1, 2])('plans for five seats lead where the rules lead, in edition %d', (edition) => {
  const start = TestMatch.dealt(edition, 5, { edition });
  if (edition === 2) start.G.cubes.atlanta = { ...start.G.cubes.atlanta, purple: 3 };
  for (const match of turnStartsOf(start)) expectPlansToMatchRules(match);
  expect(start.G.turn).toBeGreaterThan(5);
});

describe.each(['quick', 'expert'])('%s', (level) => {
  const policy = ai.policy(level);
  const bystanders = ['medic', 'scientist', 'operations-expert'].map((role) =>
    player(role, [], { city: 'sydney' }),
  );

  test('fetches the fifth pawn, takes its card, and wins with the four cures of its set', () => {
    const players = [
      player('dispatcher', BLUE.slice(1)),
      ...bystanders,
      player('researcher', [BLUE[0]], { city: 'kolkata' }),
    ];
    const match = midGame({
      players,
      cures: CURED_BUT_BLUE,
      actionsLeft: 3,
      rules: { edition: 1 },
    });
    expect(playAnswer(policy, match)).toContainEqual({ name: 'take', card: BLUE[0], from: 4 });
    expect(match.G.result?.won).toBe(true);
  });

  test('treats the fifth color when its smaller supply runs out', () => {
    const full = ['atlanta', 'lima', 'cairo', 'tokyo'].map((city) => [city, { purple: 3 }]);
    const players = [player('medic'), player('scientist')];
    const match = midGame({ players, cubes: Object.fromEntries(full) });
    expect(playAnswer(policy, match)).toContainEqual({ name: 'treat', color: 'purple' });
  });
});

test('the fifth seat and the fifth color have features', () => {
  expect(Feature.names).toEqual(expect.arrayContaining(['seats.5', 'seat.4.full', 'cure.4.worth']));
});

test('a list that outgrows the model is an error', () => {
  SEATS.max = 6;
  expect(checkLimits).toThrow("The rules have 6 seats, but the bots' model has room for 5.");
  SEATS.max = 5;
});
