import { ai } from '../ai';
import { expectPlansToMatchRules } from '../testing/parity';
import { TestMatch } from '../testing/test-match';

// Adds an event and a role as a contributor would, by entering them in the lists, and a sixth seat.

jest.mock('../../../src/games/the-cure/content/sets', () => {
  const { base } = jest.requireActual('../../../src/games/the-cure/content/sets').SETS;
  const [roles, events] = [
    ['veteran', ...base.roles],
    ['donation', ...base.events],
  ];
  return { SETS: { base: { ...base, roles, events } } };
});

jest.mock('../../../src/games/the-cure/rules/vocabulary', () => ({
  ...jest.requireActual('../../../src/games/the-cure/rules/vocabulary'),
  SEATS: { min: 2, max: 6 },
}));

jest.mock('../../../src/games/the-cure/content/roles', () => {
  const { ROLE } = jest.requireActual('../../../src/games/the-cure/content/roles');
  const { defineRole } = jest.requireActual('../../../src/games/the-cure/rules/definitions');
  const veteran = defineRole({
    id: 'veteran',
    numbers: { dice: 6, cureBonus: 1, harmlessBiohazards: 2 },
    faces: ['biohazard', 'biohazard', 'fly', 'treat2', 'treat3', 'sail/sample'],
  });
  return { ROLE: { ...ROLE, veteran } };
});

jest.mock('../../../src/games/the-cure/content', () => {
  const rules = (file) => jest.requireActual(`../../../src/games/the-cure/rules/${file}`);
  const content = jest.requireActual('../../../src/games/the-cure/content');
  const donation = rules('definitions').defineEvent({
    id: 'donation',
    name: 'donation',
    price: 1,
    inputs: { color: rules('inputs').anyColor },
    whyIllegal: (view, _seat, { color }) => rules('refusals').whyLacking(view, 'center', [color]),
    effect: (context, seat, { color }) =>
      rules('pieces').shift(
        context,
        { seat, by: 'donation' },
        { color, from: 'center', to: 'cdc' },
      ),
  });
  return { ...content, EVENT: { ...content.EVENT, donation } };
});

jest.mock('.', () => {
  const { ROLE_BOTS, EVENT_BOTS } = jest.requireActual('.');
  const { At, shift } = jest.requireActual('../model/position');
  const donation = {
    options: (position) => [[0], [1], [2], [3]].filter(([color]) => position[At.Center + color]),
    effect: (position, [color]) => shift(position, At.Center + color, At.Cdc + color),
  };
  return { ROLE_BOTS: { ...ROLE_BOTS, veteran: {} }, EVENT_BOTS: { ...EVENT_BOTS, donation } };
});

test('the model plays the new cards as the rules do', () => {
  const { moves, roles } = expectPlansToMatchRules(4);
  expect(moves).toContain('donation');
  expect(roles).toContain('veteran');
});

test('the expert plays a game of six with the old weights', () => {
  const match = TestMatch.dealt(3, 6);
  const moves = match.finish(ai.policy('expert'), { budget: 0 });
  expect(moves.map(({ name }) => name)).toContain('findCure');
});
