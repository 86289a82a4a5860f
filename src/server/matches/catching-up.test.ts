import { readJournal } from '../../games/core';
import { DEALT, playOn, startSite } from '../testing/site';

const standingOf = async (site, { matchID }, { proof }) =>
  (await site.request('/api/seats', { seats: [{ matchID, ...proof }] })).body.seats[0];

test.each([
  ['pandemic', { ...DEALT, openHands: false }],
  ['the-cure', { randomRoles: true }],
])('a seat of %s is shown the past exactly as it saw it then', async (game, setupData) => {
  const site = await startSite();
  const table = await site.pair({ game, setupData });
  const before = Date.now();
  await playOn(game, table.players, (G) => G.turn === 3);
  for (const player of table.players) {
    await player.flush();
    const states = [player.all('sync')[0].state, ...player.all('update')];
    // The first to sit down synced before the table had filled, and so without a hand.
    for (const { _stateID: stateID, G } of states.slice(player.seat === 0 ? 1 : 0)) {
      expect((await table.post('past', { ...player.proof, stateID })).body).toEqual({ view: G });
    }
  }
  const journal = readJournal((await table.watch()).all('sync')[0].log);
  expect(journal.length).toBeGreaterThan(1);
  for (const { at } of journal) expect(at).toBeGreaterThanOrEqual(before);
});

test('the past is refused to others, and shows no hand before the table has filled', async () => {
  const site = await startSite();
  const table = await site.open({ setupData: { ...DEALT, openHands: false } });
  const proof = await table.join('0');
  const past = async (change) =>
    (await table.post('past', { ...proof, stateID: 0, ...change })).body;
  expect((await past()).view.players.map(({ hand }) => hand)).toEqual([[], []]);
  expect(await past({ playerID: '1' })).toMatchObject({ code: 'badCredentials' });
  expect(await past({ stateID: 1 })).toMatchObject({ code: 'badRequest' });
});

test('what a seat has seen only grows, and reaches its other devices alone', async () => {
  const table = await (await startSite()).pair();
  const { mover, other } = table;
  await table.post('seen', { ...mover.proof, move: 7, chat: 1 });
  await table.post('seen', { ...mover.proof, move: 3, chat: 2 });
  expect((await table.watch(mover.proof)).all('seat')[0].seen).toEqual({ move: 7, chat: 2 });
  expect((await table.watch(other.proof)).all('seat')[0].seen).toBeUndefined();
});

test('a standing has the turn, who is awaited, and the chat that is yet to be read', async () => {
  const site = await startSite();
  const table = await site.pair();
  const { matchID, mover, other } = table;
  for (const { ask, proof } of [mover, other, mover]) {
    await ask(
      'chat',
      matchID,
      { id: '1', sender: proof.playerID, payload: 'Hi' },
      proof.credentials,
    );
  }
  const [{ author, at }] = mover.all('chat');
  expect(at).toEqual(expect.any(Number));
  expect(await standingOf(site, table, other)).toMatchObject({
    turn: 1,
    awaited: [mover.seat],
    unreadFrom: [author, author],
  });
  await table.post('seen', { ...other.proof, chat: 2 });
  expect((await standingOf(site, table, other)).unreadFrom).toEqual([author]);
});
