import { readJournal } from '../../games/core';
import { LIMITS } from '../../protocol';
import { startSite } from '../testing/site';

const names = ({ log }) =>
  log.filter(({ action }) => action.type === 'MAKE_MOVE').map(({ action }) => action.payload.type);
const ask = (to) => ({ name: 'say', remark: { kind: 'ask', to, wish: null } });

test('a sync leaves out undone moves and old talk, and gives the same journal', async () => {
  const site = await startSite();
  const { mover, other, watch, matchID } = await site.pair();
  const synced = async () => (await watch()).all('sync')[0];

  await mover.move({ name: 'drive', to: 'miami' });
  await mover.move({ name: 'drive', to: 'bogota' });
  expect(names(await synced())).toEqual(['drive', 'drive']);
  await mover.move(ask(other.seat));
  await mover.move({ name: 'undo' });
  expect(names(await synced())).toEqual(['drive', 'say']);

  for (let count = 0; count < LIMITS.synced; count++) await mover.move(ask(other.seat));
  await mover.move({ name: 'endActions' });
  const sync = await synced();
  expect(names(sync)).toEqual(['drive', ...Array(LIMITS.synced).fill('say'), 'endActions']);
  const { log } = await site.store.fetch(matchID, { log: true });
  expect(readJournal(sync.log)).toEqual(readJournal(log));
});

test('nor can a turn be padded without end', async () => {
  const { mover, watch } = await (await startSite()).pair();
  for (let count = 0; count < LIMITS.synced + 10; count++) {
    await mover.move({ name: 'trust', trusting: count % 2 === 0 });
  }
  const [{ log }] = (await watch()).all('sync');
  expect([log.length, log[0]._stateID]).toEqual([LIMITS.synced, 10]);
});

test('each move is read from the database once, however many syncs there are', async () => {
  const site = await startSite();
  const { mover, watch } = await site.pair();
  const reads = jest.spyOn(site.store, 'log');
  for (const to of ['miami', 'bogota']) {
    await mover.move({ name: 'drive', to });
    await Promise.all([watch(), watch(), watch()]);
  }
  expect(reads.mock.calls.map(([, after]) => after)).toEqual([0, 1]);
});

test('a move at another table gets in between a burst of syncs', async () => {
  const site = await startSite();
  const [busy, quiet] = [await site.pair(), await site.pair()];
  const spectator = await busy.watch();
  const burst = Array.from({ length: 200 }, () => spectator.ask('sync', busy.matchID, null));
  await burst[0];
  const order = [];
  site.matches.cluster.subscribe(({ type }) => order.push(type));
  const withLock = site.matches.withLock.bind(site.matches);
  jest.spyOn(site.matches, 'withLock').mockImplementation((ref, task) => {
    order.push(ref.matchID);
    return withLock(ref, task);
  });
  await Promise.all([quiet.mover.move({ name: 'drive', to: 'miami' }), ...burst]);
  expect(order.indexOf(quiet.matchID)).toBeLessThan(order.lastIndexOf(busy.matchID));
});
