import { readJournal, say, tasksOf } from '../../games/core';
import { DEALT, playOn, startSite, until } from '../testing/site';

const HIDDEN = { ...DEALT, edition: 1, starter: 0, openHands: false };
const TRUST = { name: 'trust', trusting: true };

let site;
/** Grants every request, and has nothing to add to the plan. */
function talk({ view }) {
  const { wish } = view.talk.wishes.find(({ status }) => status === 'asked') ?? {};
  const answer = { kind: 'answer', to: 0, wish, verdict: 'granted', cost: 0 };
  return [say(wish ? answer : { kind: 'plan', add: [], isReview: true })];
}
beforeEach(async () => (site = await startSite({ talk })));

const journalOf = async ({ watch }) => readJournal((await watch()).all('sync')[0].log);

/** Two ways in which a bot comes to play the seat of a person who may return. */
const ABSENCES = {
  async away(table, person, seatBot) {
    person.socket.close();
    const due = await until(async () => (await table.info()).seats[person.seat].standInAt);
    const clock = jest.spyOn(Date, 'now').mockReturnValue(due);
    await seatBot();
    clock.mockRestore();
  },
  async left(table, person, seatBot) {
    await site.lobby.leaveMatch('pandemic', table.matchID, person.proof);
    await seatBot();
  },
};

describe.each(Object.keys(ABSENCES))('a bot in the seat of somebody who is %s', (absence) => {
  async function replace(table) {
    const { mover, other } = table;
    await ABSENCES[absence](table, other, async () => {
      const request = { ...mover.proof, seat: other.seat, level: 'quick' };
      expect((await table.post('bots', request)).status).toBe(200);
    });
  }
  async function comeBack(table) {
    await table.post('return', table.other.proof);
    return table.watch(table.other.proof);
  }

  test('tells nothing before its turn, trusts nobody, and is named in the log', async () => {
    const table = await site.pair({ setupData: HIDDEN });
    await replace(table);
    await playOn('pandemic', [table.mover], (G) => G.turn >= 3);
    const { state } = await comeBack(table);
    expect(state.G.players[1].trusting).toBe(false);

    const journal = await journalOf(table);
    const facts = journal.flatMap(({ facts }) => facts.map(({ type, seat }) => `${type} ${seat}`));
    expect(facts.indexOf('told 1')).toBeGreaterThan(facts.indexOf('turn 1'));
    expect(journal.find(({ seat }) => seat === 1).lineup).toEqual({
      names: ['Player 0', 'Compass'],
      standInFor: { 1: 'Player 1' },
    });
  });

  test('takes over none of the person’s tasks, and leaves them none of its own', async () => {
    const table = await site.pair({ setupData: HIDDEN });
    const { mover, other } = table;
    const keep = (color) => ({ type: 'keep', color });
    const standing = () => tasksOf(mover.state.G.talk).map(({ wish }) => wish.color);
    const grant = (wish) => say({ kind: 'answer', to: 0, wish, verdict: 'granted', cost: 0 });
    await mover.move(say({ kind: 'plan', add: [{ to: 0, wish: keep('blue') }] }));
    await mover.move(say({ kind: 'ask', to: 1, wish: keep('red') }));
    await other.move(grant(keep('red')));
    await other.move(say({ kind: 'ask', to: 0, wish: keep('black') }));
    await other.move(say({ kind: 'plan', add: [{ to: 1, wish: keep('yellow') }] }));
    await replace(table);
    await until(() => standing().length === 1);
    expect(standing()).toEqual(['blue']);

    await until(() => mover.state.G.talk.reviewedIn);
    await mover.move(say({ kind: 'ask', to: 1, wish: keep('red') }));
    await until(() => mover.state.G.talk.wishes[0]?.status === 'promised');
    await comeBack(table);
    await until(() => standing().length === 1);
    expect(standing()).toEqual(['blue']);
  });

  test('leaves the person’s own trust as it was', async () => {
    const table = await site.pair({ setupData: HIDDEN });
    await table.other.move(TRUST);
    await replace(table);
    expect((await comeBack(table)).state.G.players[1].trusting).toBe(true);
  });
});

test('a newcomer is bound by no trust or request of the last holder', async () => {
  const table = await site.pair({ setupData: HIDDEN });
  const wish = { type: 'keep', color: 'red' };
  await table.other.move(TRUST);
  await table.other.move({ name: 'say', remark: { kind: 'ask', to: 0, wish } });
  expect(table.other.state.G.talk.wishes).toHaveLength(1);
  await site.lobby.leaveMatch('pandemic', table.matchID, table.other.proof);

  const { G } = (await table.watch(await table.join('1', 'Newcomer'))).state;
  expect([G.players[1].trusting, G.talk.wishes]).toEqual([false, []]);
  expect((await journalOf(table))[0].lineup.names).toEqual(['Player 0', 'Player 1']);
});

test('nor by a bot’s', async () => {
  const table = await site.open({ setupData: { ...HIDDEN, bots: [1] } });
  const host = await table.sit('0');
  await until(() => host.state.G.players[1].trusting);
  await table.post('bots', { ...host.proof, seat: 1, level: null });
  expect((await table.sit('1')).state.G.players[1].trusting).toBe(false);
});

test('trust in a stand-in’s seat is taken back at a start, if the log does not say whose it is', async () => {
  const table = await site.pair({ setupData: HIDDEN });
  await table.other.move(TRUST);
  await ABSENCES.left(table, table.other, () =>
    table.post('bots', { ...table.mover.proof, seat: 1, level: 'quick' }),
  );
  async function trustAfterRestart() {
    await site.stop();
    site = await startSite({ dataDir: site.dataDir });
    return (await site.table(table).watch()).state.G.players[1].trusting;
  }
  expect(await trustAfterRestart()).toBe(true);
  const [entry] = await site.store.log(table.matchID);
  const entries = JSON.stringify([{ ...entry, metadata: { facts: entry.metadata.facts } }]);
  await site.store.db.updateTable('moves').set({ entries }).execute();
  expect(await trustAfterRestart()).toBe(false);
});

test('no hidden hand is shown before the table has filled, and then each is at once', async () => {
  const table = await site.open({ setupData: { randomRoles: true, openHands: false } });
  const first = await table.sit('0');
  await table.post('move', { ...first.proof, seat: 0, to: 1 });
  const moved = await table.watch({ ...first.proof, playerID: '1' });
  for (const { state } of [first, moved]) {
    expect(state.G.players.flatMap(({ hand }) => hand)).toEqual([]);
  }

  const handAtStart = new Promise((resolve) =>
    moved.socket.on('matchData', (_, [{ name }]) => name && resolve(moved.state.G.players[1].hand)),
  );
  await table.join('0');
  expect(await handAtStart).toHaveLength(4);
  expect(moved.state.G.players[0].hand).toEqual([]);
});

test('settings reach each of a seat’s devices and nobody else, and stay with their person', async () => {
  const table = await site.pair();
  const { mover, other } = table;
  const laptop = await table.watch(mover.proof);
  const set = (settings, proof = mover.proof) => table.post('settings', { ...proof, settings });
  await set({ stops: 'always' });
  await set({ tells: true });
  const settings = { stops: 'always', tells: true };
  await Promise.all([mover, laptop, other].map(({ flush }) => flush()));
  expect([mover, laptop].map((it) => it.all('seat').at(-1))).toEqual([{ settings }, { settings }]);
  expect(JSON.stringify(other.heard)).not.toContain('always');

  expect((await set({}, { ...mover.proof, credentials: 'guess' })).status).toBe(403);
  expect((await set({ ...Array(17).fill(true) })).status).toBe(413);
  await site.lobby.leaveMatch('pandemic', table.matchID, mover.proof);
  await table.post('return', mover.proof);
  expect((await table.watch(mover.proof)).all('seat').at(-1)).toEqual({ settings });
  await site.lobby.leaveMatch('pandemic', table.matchID, mover.proof);
  expect((await table.sit(mover.proof.playerID)).all('seat').at(-1)).toEqual({ settings: {} });
});
