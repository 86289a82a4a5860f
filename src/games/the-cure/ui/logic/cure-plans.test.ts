import { percent } from '../../../../ui/team/chance';
import { outcomeOf, player, rolling, samples } from '../../testing/scenario';
import { curePlansFor } from './cure-plans';

/** Seat 0 holds `own` red samples and seat 1 `theirs`, all on seat 1's dice. */
const team = (own, theirs = 0, { role = 'medic', mate = 'generalist', at = 1 } = {}) => [
  player(role, 1, samples(own, 'red', 1)),
  player(mate, at, samples(theirs, 'red', 1)),
];
const FLY = Array(5).fill('fly');
const twoSamplers = ['sample', 'sample', 'treat2', 'fly', 'fly'];
const TRIED = [[0, 'findCure', { color: 'red' }]];

test.each([
  ['samples that cannot reach 13', rolling(FLY, [], { players: team(2) }), []],
  ['a roll to try', rolling(FLY, [], { players: team(4) }), ['findCure 46']],
  [
    'a roll that was tried',
    rolling(FLY, TRIED, { players: team(4, 1), chance: { red: [0, 0, 0, 0] } }),
    [],
  ],
  [
    'a sample in the Center',
    rolling(twoSamplers, [], { players: team(2), center: { red: 1 } }),
    ['sample findCure 23'],
  ],
  [
    'a sample, but no die to take it',
    rolling(FLY, [], { players: team(2), center: { red: 1 } }),
    [],
  ],
  [
    'dice to treat and then sample',
    rolling(twoSamplers, [], { players: team(2), regions: { 1: { red: 3 } } }),
    ['treat treat sample sample findCure 46'],
  ],
  [
    'a roll that one more sample improves',
    rolling(twoSamplers, [], { players: team(3), center: { red: 1 } }),
    ['sample findCure 46', 'findCure 23'],
  ],
  ['a teammate here with the rest', rolling(FLY, [], { players: team(2, 2) }), ['giveSamples 46']],
  ['a teammate elsewhere', rolling(FLY, [], { players: team(2, 2, { at: 3 }) }), []],
  [
    'the Researcher, whose teammate is elsewhere',
    rolling(Array(5).fill('sail'), [], { players: team(2, 2, { role: 'researcher', at: 3 }) }),
    ['giveSamples 46'],
  ],
  [
    'a sample to take and hand over',
    rolling(twoSamplers, [], { players: team(0, 3), center: { red: 1 } }),
    ['sample giveSamples 46'],
  ],
  [
    'a Scientist who rolls them better',
    rolling(FLY, [], { players: team(2, 0, { mate: 'scientist' }) }),
    ['giveSamples 11'],
  ],
])('the plans with %s', (_, parts, expected) => {
  const plans = curePlansFor(outcomeOf(parts), 0);
  const summary = ({ moves, chance }) =>
    [...moves.map(({ name }) => name), percent(chance)].join(' ');
  expect(plans.map(summary)).toEqual(expected);
  for (const { moves } of plans) {
    const played = moves.map(({ name, ...rest }) => [0, name, rest]);
    expect(outcomeOf({ ...parts, moves: [...parts.moves, ...played] }).refused).toBeNull();
  }
});
