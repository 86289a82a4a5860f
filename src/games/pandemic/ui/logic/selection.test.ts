import { NOTHING_SELECTED, select } from './selection';

const tool = (kind, rest) => ({ type: 'tool', tool: { kind, ...rest } });
const dialog = (name) => ({ type: 'dialog', dialog: name });
const LIMA = { type: 'city', city: 'lima' };
const PAWN = { type: 'pawn', pawn: 1 };
const [CANCEL, PLAYED, MOVED_ON] = ['cancel', 'played', 'movedOn'].map((type) => ({ type }));

test.each([
  ['a second click closes a city', [LIMA, LIMA], {}],
  ['cancel closes the city before it lets go of the pawn', [PAWN, LIMA, CANCEL], { pawn: 1 }],
  ['a Dispatcher keeps the pawn between journeys', [PAWN, LIMA, PLAYED], { pawn: 1 }],
  ['and lets go when the turn moves on', [PAWN, MOVED_ON], {}],
  ['an Airlift lets go of its pawn', [tool('airlift'), PAWN, PLAYED], {}],
  ['also when canceled', [tool('airlift'), PAWN, CANCEL], {}],
  ['a flight is forgotten when the turn moves on', [tool('fare', { card: 'lima' }), MOVED_ON], {}],
  ['an event being aimed is not', [tool('grant'), MOVED_ON], { tool: { kind: 'grant' } }],
  ['an action’s dialog closes', [dialog('cure'), MOVED_ON], {}],
  ['the next person finds nothing', [tool('airlift'), PAWN, { type: 'handedOver' }], {}],
  [
    'an event keeps its pawn in the list',
    [tool('airlift'), PAWN, dialog('travel'), CANCEL],
    { tool: { kind: 'airlift' }, pawn: 1 },
  ],
  ['a pile stays open', [dialog('playerDiscard'), MOVED_ON], { dialog: 'playerDiscard' }],
  ['choosing from the travel list closes it', [dialog('travel'), LIMA], { city: 'lima' }],
])('%s', (_, choices, expected) => {
  expect(choices.reduce(select, NOTHING_SELECTED)).toEqual({ ...NOTHING_SELECTED, ...expected });
});
