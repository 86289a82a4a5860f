import { player, scenario } from '../../testing/scenario';

const END = [0, 'endActions'];
const holding = (first, second) => [player('scientist', first), player('researcher', second)];

test('the game returns to the window that it was played in', () => {
  const match = scenario({
    players: holding(['airlift'], ['forecast']),
    moves: [END, [1, 'forecast']],
  });
  expect(match.play(0, { name: 'airlift', pawn: 0, to: 'lima' }).code).toBe('waiting.forecast');
  match.play(1, { name: 'arrange', cards: ['tokyo', 'beijing', 'sydney', 'santiago'] });
  expect(match.G).toMatchObject({ step: 'infect', waitingFor: [0] });
  expect(match.view(0).infectionLayers).toEqual([['tokyo'], ['beijing'], ['sydney'], ['santiago']]);
});

test('only its player orders the cards, and only those on show', () => {
  const match = scenario({ players: holding(['forecast'], []), moves: [[0, 'forecast']] });
  const { cards } = match.G.forecast;
  expect(match.play(1, { name: 'arrange', cards }).code).toBe('notForecasting');
  expect(match.play(0, { name: 'arrange', cards: cards.slice(1) }).code).toBe(
    'notTheForecastCards',
  );
});
