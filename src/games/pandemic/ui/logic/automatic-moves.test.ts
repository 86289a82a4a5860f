import { player, scenario } from '../../testing/scenario';
import { automaticMove, passesUnasked } from './automatic-moves';

/** The windows of one turn with an epidemic in which a holder of `card` is stopped. */
function stopsFor(card, stops) {
  const match = scenario({
    players: [player('medic'), player('scientist', [card])],
    playerDeck: ['epidemic', 'osaka'],
    infectionDiscard: ['lima'],
    moves: [[0, 'endActions']],
  });
  const windows = [];
  while (match.G.step !== 'actions') {
    if (!passesUnasked(match.view(1), 1, stops))
      windows.push(`${match.G.step} ${match.G.infectionsDone}`);
    expect(passesUnasked(match.view(0), 0, stops)).toBe(false);
    match.play(1, { name: 'pass' });
  }
  return windows;
}

test.each([
  ['airlift', 'default', ['infect 0']],
  ['airlift', 'always', ['infect 0', 'infect 1']],
  ['airlift', 'never', []],
  ['resilient-population', 'default', ['intensify 0']],
  ['resilient-population', 'never', []],
])('%s, %s', (card, stops, expected) => {
  expect(stopsFor(card, stops)).toEqual(expected);
});

test.each([
  ['hidden hands', false, true, [], { name: 'tell', cards: ['lima', 'paris'] }],
  ['one card told', false, true, ['lima'], { name: 'tell', cards: ['paris'] }],
  ['all told', false, true, ['lima', 'paris'], null],
  ['the setting off', false, false, [], null],
  ['open hands', true, true, [], null],
])('what is told unasked with %s', (_, openHands, tells, told, move) => {
  const players = [{ ...player('medic', ['lima', 'paris']), told }, player('scientist')];
  const view = scenario({ players, rules: { openHands } }).view(0);
  expect(automaticMove(view, 0, { stops: 'default', tells })).toEqual(move);
});

test.each([
  ['lima', { name: 'accept' }],
  ['paris', null],
])('who asked to be airlifted to Lima answers an airlift to %s with %j', (to, answer) => {
  const wish = { type: 'play', card: 'airlift', pawn: 0, city: 'lima' };
  const match = scenario({
    players: [player('medic'), player('scientist', ['airlift'])],
    rules: { consent: 'ask' },
  });
  match.play(0, { name: 'say', remark: { kind: 'ask', to: 1, wish } });
  match.play(1, { name: 'airlift', pawn: 0, to });
  expect(match.G.step).toBe('consent');
  expect(automaticMove(match.view(0), 0, { stops: 'default', tells: false })).toEqual(answer);
});
