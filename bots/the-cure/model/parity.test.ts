import { MOVES, ROLES } from '../../../src/games/the-cure/rules';
import { expectPlansToMatchRules } from '../testing/parity';

// A card that the bots never play fails here too, since its effect would go unchecked.
test('for every move and role, a plan and the chance after it end where the rules do', () =>
  expect(expectPlansToMatchRules(24)).toEqual({
    moves: Object.keys(MOVES).sort(),
    roles: ROLES.toSorted(),
  }));
