import { pandemic } from '..';
import { parseRecord, replay, writeRecord } from '../../../records';
import { factsOf, player, recordOf, scenario } from '../testing/scenario';

const lend = (card, lent = true) => ({ name: 'lend', card, lent });
const AIRLIFT = { name: 'airlift', pawn: 0, to: 'lima' };
const END = { name: 'endActions' };

const withHolder = (holder, parts) =>
  scenario({ players: [player('medic'), holder, player('researcher')], ...parts });

test('only the player on turn may play a lent event, which leaves its holder', () => {
  const match = withHolder(player('scientist', ['airlift']), { rules: { openHands: false } });
  expect(match.play(0, AIRLIFT).code).toBe('cardNotHeld');
  expect(match.play(1, lend('forecast')).code).toBe('cardNotHeld');
  match.play(1, lend('airlift'));
  expect(match.view(null).players[1]).toMatchObject({ hand: ['airlift'], lent: ['airlift'] });
  expect(match.play(2, AIRLIFT).code).toBe('cardNotHeld');
  expect(match.play(0, AIRLIFT)).toBeNull();
  expect(match.G).toMatchObject({ playerDiscard: ['airlift'], actionsLeft: 4 });
  expect(match.G.players[1]).toEqual(expect.not.objectContaining({ lent: expect.anything() }));
  expect(factsOf(match)).toContainEqual(expect.objectContaining({ seat: 1, other: 0 }));

  const replayed = replay(parseRecord(writeRecord(pandemic, match)));
  expect(replayed.match.G.players).toEqual(match.G.players);
});

test('a window waits for the borrower in place of the holder, until the loan ends', () => {
  const match = withHolder(player('scientist', ['airlift']));
  match.play(0, END);
  expect(match.waitingFor).toEqual([1]);
  match.play(1, lend('airlift'));
  expect(match.waitingFor).toEqual([0]);
  match.play(1, lend('airlift', false));
  expect(match.waitingFor).toEqual([1]);
  expect(match.G.infectionsDone).toBe(0);
});

test('the borrower of a stored Forecast arranges the cards', () => {
  const match = withHolder(player('contingency-planner', [], { stored: 'forecast' }));
  match.play(1, lend('forecast'));
  match.play(0, { name: 'forecast' });
  expect(match.G).toMatchObject({ step: 'forecast', waitingFor: [0] });
  expect(match.G.players[1].stored).toBeNull();
  expect(match.G.players[1].lent).toBeUndefined();
});

test('ending a loan ends a request to play that event', () => {
  const holder = player('scientist', ['airlift'], { lent: ['airlift'] });
  const match = withHolder(holder, { rules: { consent: 'ask' } });
  match.play(0, { ...AIRLIFT, pawn: 2 });
  expect(match.waitingFor).toEqual([2]);
  match.play(1, lend('airlift', false));
  expect(match.play(2, { name: 'accept' }).code).toBe('nothingAsked');
  expect(match.G).toMatchObject({ step: 'actions', waitingFor: [0], playerDiscard: [] });
});

test('a newcomer to a seat is not bound by its loans', () => {
  const { G } = withHolder(player('scientist', ['airlift'], { lent: ['airlift'] }));
  expect(pandemic.rules.withdrawals(G, 1)).toEqual([lend('airlift', false)]);
});

test('a record cannot lend a card that is not held', () => {
  const players = [player('medic'), player('scientist', [], { lent: ['airlift'] })];
  expect(() => parseRecord(recordOf({ players }))).toThrow(/lent lists "airlift"/);
});

test('the asker can take a request back at no cost, and play on', () => {
  const players = [player('dispatcher'), player('medic')];
  const match = scenario({ players, rules: { consent: 'ask' } });
  expect(match.play(0, { name: 'withdraw' }).code).toBe('nothingToWithdraw');
  match.play(0, { name: 'drive', pawn: 1, to: 'miami' });
  expect(match.play(1, { name: 'withdraw' }).code).toBe('nothingToWithdraw');
  expect(match.play(0, { name: 'withdraw' })).toBeNull();
  expect(match.G).toMatchObject({ step: 'actions', waitingFor: [0], actionsLeft: 4 });
  expect(match.G.players[1].city).toBe('atlanta');
});
