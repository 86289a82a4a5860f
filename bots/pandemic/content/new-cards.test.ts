import { klona } from 'klona/json';
import { ai } from '../ai';
import { Feature } from '../features/layout';
import { expectPlansToMatchRules, turnStartsOf } from '../testing/parity';
import { BLUE, CURED_BUT_BLUE, midGame, playAnswer, player } from '../testing/positions';
import { TestMatch } from '../testing/test-match';

// Adds an event and a role as a contributor would, by entering them in the three lists.

jest.mock('../../../src/games/pandemic/content/sets', () => {
  const { SETS } = jest.requireActual('../../../src/games/pandemic/content/sets');
  const { roles, events } = SETS[2];
  const set = { ...SETS[2], roles: [...roles, 'veteran'], events: [...events, 'field-clinic'] };
  return { SETS: { ...SETS, 2: set } };
});

jest.mock('../../../src/games/pandemic/content', () => {
  const content = jest.requireActual('../../../src/games/pandemic/content');
  const { defineRole } = jest.requireActual('../../../src/games/pandemic/rules/definitions');
  const { requireExample } = jest.requireActual('../../../src/games/testing/docs-example');
  const { fieldClinic } = requireExample('src/games/pandemic/content/events/field-clinic.ts');
  const numbers = { actions: 5, handLimit: 8, cardsToCure: 3, cubesTreated: 2, cardsToBuild: 0 };
  const veteran = defineRole({ id: 'veteran', numbers });
  return {
    ...content,
    ROLE: { ...content.ROLE, veteran },
    EVENT: { ...content.EVENT, 'field-clinic': fieldClinic },
  };
});

jest.mock('.', () => {
  const { ROLE_BOTS, EVENT_BOTS } = jest.requireActual('.');
  const { requireExample } = jest.requireActual('../../../src/games/testing/docs-example');
  const { fieldClinic } = requireExample('bots/pandemic/content/events/field-clinic.ts');
  return {
    ROLE_BOTS: { ...ROLE_BOTS, veteran: {} },
    EVENT_BOTS: { ...EVENT_BOTS, 'field-clinic': fieldClinic },
  };
});

describe.each(['quick', 'expert'])('%s', (level) => {
  const policy = ai.policy(level);

  test("plays a new role by the rules' numbers", () => {
    const players = [player('veteran', BLUE.slice(2), { city: 'santiago' }), player('researcher')];
    const match = midGame({ players, cures: CURED_BUT_BLUE });
    playAnswer(policy, match);
    expect(match.G.result?.won).toBe(true);
  });
});

test('plans with the new cards lead where the rules lead', () => {
  const start = midGame({
    players: [player('veteran', ['field-clinic', ...BLUE.slice(3)]), player('medic')],
    cubes: { kolkata: { black: 3 }, miami: { yellow: 3 }, chicago: { blue: 3, red: 1 } },
  });
  for (const match of turnStartsOf(new TestMatch(klona(start.G)))) expectPlansToMatchRules(match);
});

test('the new cards bring their own features', () => {
  expect(Feature.names).toEqual(
    expect.arrayContaining(['event.field-clinic', 'role.veteran', 'seat.0.role.veteran']),
  );
});

test('a card with no bot file is an error', () => {
  jest.resetModules();
  jest.doMock('.', () => jest.requireActual('.'));
  expect(() => jest.requireActual('../ai')).toThrow(/do not know "(veteran|field-clinic)"/);
});
