import { readJournal } from '../../../core';
import { player, scenario } from '../../testing/scenario';
import { fateOf, splitAtTeammate } from './itinerary';

const drive = (to, pawn) => ({ name: 'drive', to, pawn });
const GIVE = [0, 'give', { card: 'atlanta', to: 1 }];
const FULL_HAND = ['paris', 'london', 'madrid', 'essen', 'milan', 'lima', 'lagos'];

test('a plan pauses after each move that touches a teammate', () => {
  const [own, escort, rest] = [drive('miami'), drive('chicago', 1), drive('bogota')];
  expect(splitAtTeammate(0, [own, escort, rest])).toEqual([[own, escort], [rest]]);
  expect(splitAtTeammate(0, [own, rest])).toEqual([[own, rest], []]);
});

test.each([
  ['wait', 'for consent', [GIVE]],
  ['drop', 'on a no', [GIVE, [1, 'decline']]],
  ['wait', 'for a discard', [GIVE, [1, 'accept']]],
  ['play', 'once that is done', [GIVE, [1, 'accept'], [1, 'discard', { card: 'lima' }]]],
  ['drop', 'if it is no longer legal', [[0, 'drive', { to: 'chicago' }]]],
])('the rest will %s %s', (fate, _, moves) => {
  const players = [player('medic', ['atlanta']), player('scientist', FULL_HAND)];
  const match = scenario({ rules: { consent: 'ask' }, players, moves });
  const remainder = { moves: [drive('miami')], since: -1 };
  expect(fateOf(remainder, match.view(0), 0, readJournal(match.log))).toBe(fate);
});
