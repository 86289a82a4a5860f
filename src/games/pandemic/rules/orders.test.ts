import { player, scenario } from '../testing/scenario';
import { wakes } from './orders';

const EPIDEMIC = { playerDeck: ['epidemic', 'osaka'] };
const DOOMED = {
  outbreaks: 7,
  cubes: { santiago: { yellow: 3 } },
  infectionLayers: [['santiago'], ['sydney', 'tokyo', 'beijing']],
};

test.each([
  ['always', 'a quiet turn', ['infect 0', 'infect 1'], {}],
  ['turn', 'a quiet turn', ['infect 0'], {}],
  ['epidemic', 'a quiet turn', [], {}],
  ['epidemic', 'an epidemic', ['intensify 0', 'infect 0'], EPIDEMIC],
  ['never', 'an epidemic', [], EPIDEMIC],
  ['never', 'a certain loss', ['infect 0'], DOOMED],
])('the orders %s wake a holder in %s for %j', (orders, _, expected, position) => {
  const match = scenario({
    players: [player('medic'), player('scientist', ['airlift', 'resilient-population'])],
    infectionDiscard: ['lima'],
    moves: [[0, 'endActions']],
    ...position,
  });
  const woken = [];
  while (match.G.turn === 1 && !match.G.result) {
    if (wakes(match.view(1), orders)) woken.push(`${match.G.step} ${match.G.infectionsDone}`);
    match.play(1, { name: 'pass' });
  }
  expect(woken).toEqual(expected);
});
