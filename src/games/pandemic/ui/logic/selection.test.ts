import { NOTHING_SELECTED, select } from './selection';

const tool = (kind, rest) => ({ type: 'tool', tool: { kind, ...rest } });
const pick = (name) => ({ type: 'pick', partial: { name } });
const picking = (name) => ({ tool: { kind: 'pick', partial: { name } } });
const dialog = (name) => ({ type: 'dialog', dialog: name });
const LIMA = { type: 'city', city: 'lima' };
const PAWN = { type: 'pawn', pawn: 1 };
const [CANCEL, PLAYED, MOVED_ON] = ['cancel', 'played', 'movedOn'].map((type) => ({ type }));

test.each([
  ['a second click closes a city', [LIMA, LIMA], {}],
  ['cancel closes the city before it lets go of the pawn', [PAWN, LIMA, CANCEL], { pawn: 1 }],
  ['a Dispatcher keeps the pawn between journeys', [PAWN, LIMA, PLAYED], { pawn: 1 }],
  ['and lets go when the turn moves on', [PAWN, MOVED_ON], {}],
  ['an Airlift lets go of its pawn', [pick('airlift'), PAWN, PLAYED], {}],
  ['also when canceled', [pick('airlift'), PAWN, CANCEL], {}],
  ['a flight is forgotten when the turn moves on', [tool('fare', { card: 'lima' }), MOVED_ON], {}],
  ['an event being aimed is not', [pick('governmentGrant'), MOVED_ON], picking('governmentGrant')],
  [
    'nor one in a dialog',
    [pick('forecast'), MOVED_ON],
    { dialog: 'picker', partial: { name: 'forecast' } },
  ],
  ['a power’s dialog closes', [pick('retrieve'), MOVED_ON], {}],
  ['an action’s dialog closes', [dialog('cure'), MOVED_ON], {}],
  ['the next person finds nothing', [pick('airlift'), PAWN, { type: 'handedOver' }], {}],
  [
    'an event keeps its pawn in the list',
    [pick('airlift'), PAWN, dialog('travel'), CANCEL],
    { ...picking('airlift'), pawn: 1 },
  ],
  ['a pile stays open', [dialog('playerDiscard'), MOVED_ON], { dialog: 'playerDiscard' }],
  ['choosing from the travel list closes it', [dialog('travel'), LIMA], { city: 'lima' }],
])('%s', (_, choices, expected) => {
  expect(choices.reduce(select, NOTHING_SELECTED)).toEqual({ ...NOTHING_SELECTED, ...expected });
});
