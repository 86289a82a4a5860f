import { player, scenario } from '../../testing/scenario';
import { cureForgone, cureInReach } from './cure-in-reach';

const THREE = ['paris', 'london', 'essen'];
const FOUR = [...THREE, 'milan'];
const position = ({ hand = FOUR, city = 'atlanta', mate = player('medic'), ...rest }) => ({
  players: [player('scientist', hand, { city }), mate],
  ...rest,
});
const viewOf = (parts) => scenario(position(parts)).view(0);

test.each([
  ['at a station', { actionsLeft: 1 }, []],
  ['two drives away', { city: 'bogota', actionsLeft: 3 }, ['drive', 'drive']],
  ['by building', { city: 'delhi', hand: [...FOUR, 'delhi'], stations: [] }, ['buildStation']],
  ['by a spare card', { city: 'delhi', hand: [...FOUR, 'miami'] }, ['directFlight', 'drive']],
  ['with the Researcher’s card', { hand: THREE, mate: player('researcher', ['milan']) }, ['take']],
])('a cure is in reach %s', (_, parts, steps) => {
  const plan = cureInReach(viewOf(parts), 0);
  expect(plan.steps.map(({ name }) => name)).toEqual(steps);
  const moves = [...plan.steps, plan.cure].map(({ name, ...rest }) => [0, name, rest]);
  expect(scenario({ ...position(parts), moves }).view(0).cures.blue).toBeDefined();
});

test.each([
  ['one action short', { city: 'bogota', actionsLeft: 2 }],
  ['a card short', { hand: THREE }],
  ['if the flight takes one of its cards', { city: 'delhi', hand: [...THREE, 'chicago'] }],
  ['if it has been found', { cures: { blue: 'cured' }, cubes: { paris: { blue: 1 } } }],
  ['on another’s turn', { current: 1 }],
])('no cure is in reach %s', (_, parts) => {
  expect(cureInReach(viewOf(parts), 0)).toBeNull();
});

const drive = (to) => ({ name: 'drive', to });
test.each([
  ['ending the turn', {}, [{ name: 'endActions' }], true],
  ['the last action', { actionsLeft: 1 }, [drive('miami')], true],
  ['a journey too long to return from', {}, [drive('miami'), drive('bogota')], true],
  ['spending one of the cards', {}, [{ name: 'directFlight', to: 'paris' }], true],
  ['a step that leaves time to return', {}, [drive('miami')], false],
  ['the cure itself', {}, [{ name: 'cure', color: 'blue', cards: FOUR }], false],
  ['an undo', {}, [{ name: 'undo' }], false],
  ['a step with no cure in reach', { hand: THREE, actionsLeft: 1 }, [drive('miami')], false],
  [
    'taking an eighth card',
    { hand: [...FOUR, 'lima', 'lagos', 'cairo'], mate: player('medic', ['atlanta']) },
    [{ name: 'take', card: 'atlanta', from: 1 }],
    false,
  ],
])('whether %s gives up a cure', (_, parts, moves, warns) => {
  expect(cureForgone(viewOf(parts), 0, moves) !== null).toBe(warns);
});

describe('On the Brink', () => {
  const rules = { brink: true, strain: true, mutation: true };
  const FIVE = [...FOUR, 'madrid'];
  const team = (role, hand, rest, mate = player('medic')) => [player(role, hand, rest), mate];
  const blue = (card) => ({ strain: 'blue', strainEffects: [card] });

  test.each([
    ['archive', { players: team('archivist', FOUR), playerDiscard: ['atlanta'], actionsLeft: 2 }],
    [
      'consult',
      { players: team('epidemiologist', FOUR, {}, player('medic', ['madrid'])), actionsLeft: 1 },
    ],
    [
      'collect',
      {
        players: team('field-operative', THREE, { specimens: { blue: 2 } }),
        cubes: { atlanta: { blue: 1 } },
        actionsLeft: 2,
      },
    ],
    [
      'treat drive',
      {
        players: team('generalist', FIVE, { city: 'chicago' }),
        cubes: { chicago: { blue: 2 } },
        ...blue('government-interference'),
      },
    ],
    [
      '',
      {
        players: team('scientist', ['lima', 'cairo', 'tokyo', 'paris']),
        cubes: { lima: { purple: 1 } },
      },
    ],
    [
      undefined,
      {
        players: team('scientist', ['lima', 'cairo', 'tokyo', 'paris']),
        cubes: { delhi: { purple: 1 } },
      },
    ],
    [undefined, { players: team('generalist', FIVE), ...blue('complex-molecular-structure') }],
  ])('the way to a cure is %p', (steps, parts) => {
    const plan = cureInReach(scenario({ rules, ...parts }).view(0), 0);
    expect(plan?.steps.map(({ name }) => name).join(' ')).toBe(steps);
  });

  test('a move that wins gives up no cure', () => {
    const cures = {
      blue: 'eradicated',
      yellow: 'eradicated',
      black: 'eradicated',
      red: 'eradicated',
    };
    const players = team('scientist', [...THREE, 'atlanta']);
    const view = scenario({ rules, players, cures, cubes: { atlanta: { purple: 1 } } }).view(0);
    expect(cureInReach(view, 0)).not.toBeNull();
    expect(cureForgone(view, 0, [{ name: 'treat', color: 'purple' }])).toBeNull();
  });
});
