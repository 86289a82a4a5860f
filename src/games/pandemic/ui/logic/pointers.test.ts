import { player, scenario } from '../../testing/scenario';
import { pointerTo } from './pointers';
import { NOTHING_SELECTED } from './selection';

const holding = (kind, rest) => ({ tool: { kind, ...rest } });
const picking = (name) => holding('pick', { partial: { name } });
const CHARTER = { name: 'charterFlight', to: 'lima' };
const AIRLIFT = { name: 'airlift', pawn: 1, to: 'lima' };
const DISCARD = { name: 'discard', card: 'lima' };

test.each([
  [{ name: 'drive', to: 'miami' }, {}, { city: 'miami' }],
  [{ name: 'drive', to: 'miami', pawn: 1 }, {}, { pawn: 1 }],
  [{ name: 'drive', to: 'miami', pawn: 1 }, { pawn: 1 }, { city: 'miami' }],
  [CHARTER, {}, { card: 'atlanta' }],
  [CHARTER, holding('fare', { card: 'atlanta' }), { city: 'lima' }],
  [AIRLIFT, {}, { card: 'airlift' }],
  [AIRLIFT, picking('airlift'), { pawn: 1 }],
  [AIRLIFT, { ...picking('airlift'), pawn: 1 }, { city: 'lima' }],
  [{ name: 'buildStation', from: 'lima' }, picking('buildStation'), { city: 'lima' }],
  [{ name: 'oneQuietNight' }, {}, { card: 'one-quiet-night' }],
  [DISCARD, {}, { card: 'lima' }],
  [DISCARD, { card: 'lima' }, { button: 'discard' }],
  [{ name: 'endActions' }, {}, { button: 'endActions' }],
])('%j with %j selected points at %j', (move, selected, pointer) => {
  const view = scenario({ players: [player('dispatcher'), player('medic')] }).view(0);
  expect(pointerTo(move, view, 0, { ...NOTHING_SELECTED, ...selected })).toEqual(pointer);
});
