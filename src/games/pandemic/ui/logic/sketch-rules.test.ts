import { sketchStep } from '../../../../ui/what-if/sketch';
import { pandemicRules as rules } from '../../game';
import { player, scenario } from '../../testing/scenario';
import { sketchRules } from './sketch-rules';

const HIDDEN = { openHands: false, consent: 'ask' };
const SEVEN = ['lima', 'paris', 'essen', 'milan', 'cairo', 'delhi', 'lagos'];

function sketch(move, [own, other], parts = {}) {
  const players = [player('scientist', own), player('researcher', other)];
  const view = scenario({ players, rules: { consent: 'ask' }, ...parts }).view(0);
  const before = JSON.stringify(view);
  const step = sketchStep({ rules, sketchRules }, view, 0, move);
  expect(JSON.stringify(view)).toBe(before);
  return step;
}

test('a move is sketched by the real rules, and shows no imagined card', () => {
  const { view, end } = sketch({ name: 'drive', to: 'miami' }, [[], ['lima']], { rules: HIDDEN });
  expect(end).toBeUndefined();
  expect(view).toMatchObject({ actionsLeft: 3, players: [{ city: 'miami' }, { unseen: 1 }] });
  expect(view.players[1].hand).toEqual([]);
  expect(view).not.toHaveProperty('secret');
});

test('consent is assumed', () => {
  const { view, end } = sketch({ name: 'take', from: 1, card: 'lima' }, [[], ['lima']]);
  expect(end).toBeUndefined();
  expect(view).toMatchObject({ step: 'actions', players: [{ hand: ['lima'] }, { hand: [] }] });
});

test('a sketch ends where a teammate would have to discard', () => {
  const give = { name: 'give', to: 1, card: 'atlanta' };
  expect(sketch(give, [['atlanta'], SEVEN]).end).toBe('waiting');
});

test('the end of the turn draws no card', () => {
  const { view, facts, end } = sketch({ name: 'endActions' }, [[], []]);
  expect([end, facts, view.players[0].hand]).toEqual(['chance', [], []]);
});

test('a win is told, and not shown', () => {
  const cards = ['atlanta', 'paris', 'essen', 'milan'];
  const cures = { red: 'cured', yellow: 'cured', black: 'cured' };
  const { view, end } = sketch({ name: 'cure', color: 'blue', cards }, [cards, []], { cures });
  expect([end, view.result]).toEqual(['won', null]);
});

test('a Forecast cannot be sketched', () =>
  expect(sketch({ name: 'forecast' }, [['forecast'], []])).toBeNull());

// These are all the unseen cards, so one of them is what the sketch imagines there.
test.each(['osaka', 'taipei', 'seoul', 'manila', 'lima'])(
  'nor can asking a hidden hand for %s',
  (card) => {
    const take = { name: 'take', from: 1, card };
    expect(sketch(take, [[], ['lima']], { rules: HIDDEN })).toBeNull();
  },
);
