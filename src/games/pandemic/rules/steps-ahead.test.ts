import { factsOf, scenario } from '../testing/scenario';
import { infectionStepsAhead } from './steps-ahead';

const STEP_OF_FACT = { epidemic: 'epidemic', intensified: 'intensify', infectionCard: 'infection' };
const DRAWS = [
  ['osaka', 'seoul'],
  ['epidemic', 'seoul'],
  ['epidemic', 'epidemic'],
];

test.each(
  DRAWS.flatMap((playerDeck) => [
    { playerDeck },
    { playerDeck, epidemics: 2 },
    { playerDeck, quietNight: true },
  ]),
)('the steps ahead are those that the turn then takes: %j', (position) => {
  const match = scenario(position);
  const epidemics = position.playerDeck.filter((card) => card === 'epidemic').length;
  const ahead = infectionStepsAhead(match.view(0), epidemics);
  match.play(0, { name: 'endActions' });
  expect(factsOf(match).flatMap(({ type }) => STEP_OF_FACT[type] ?? [])).toEqual(ahead);
});
