import { LIMITS, TIMES } from '../../protocol';
import { browserAt } from '../testing/browser';
import { startSite, until } from '../testing/site';

/** Seat 0's key is lost. */
async function tableOf(numPlayers) {
  const site = await startSite();
  const table = await site.open({ numPlayers, setupData: { randomRoles: true } });
  const proofs = [];
  for (let seat = 0; seat < numPlayers; seat++) proofs.push(await table.join());
  const post = async (action, body) => (await table.post(`lost-seat/${action}`, body)).body;
  const standing = async ({ credentials }) =>
    (await site.request('/api/seats', { seats: [{ ...table, credentials }] })).body.seats[0];
  const answer = (seat, { number }, approve = true) =>
    post('answer', { ...proofs[seat], number, approve });
  return { site, table, proofs, post, standing, answer, ask: () => post('ask', { seat: 0 }) };
}

function waitOutAReload() {
  const trueNow = Date.now;
  jest.spyOn(Date, 'now').mockImplementation(() => trueNow() + TIMES.handover);
}

test('two others let a player back in: the old key stops working, and everyone is told', async () => {
  const { site, table, proofs, ask, answer, standing } = await tableOf(4);
  const owner = await browserAt(site).create('Ana');
  await owner.keep(table.matchID, proofs[0]);
  const bystander = await table.watch(proofs[3]);
  const [request, strangers] = [await ask(), await ask()];
  expect(await answer(1, request)).toMatchObject({ code: 'justLeft' });
  waitOutAReload();

  await answer(1, request);
  await answer(1, request);
  expect((await table.info()).seatRequests).toContainEqual({
    ...{ seat: 0, number: request.number },
    ...{ approvedBy: [1], needed: 2 },
  });
  expect((await standing(request)).playerID).toBeNull();

  await answer(2, request);
  expect((await standing(request)).playerID).toBe('0');
  expect(await standing(proofs[0])).toMatchObject({ playerID: null, isHandedOver: true });
  expect((await owner.me()).seats).toEqual([]);
  expect(await answer(1, strangers)).toMatchObject({ code: 'noSuchRequest' });
  await until(() => bystander.all('table').at(-1).seats[0].handedOverAt);
});

test('a player who is there, or has been back since the request, keeps the seat', async () => {
  const { table, proofs, ask, answer } = await tableOf(2);
  const request = await ask();
  const { socket } = await table.watch(proofs[0]);
  expect(await ask()).toMatchObject({ code: 'stillHere' });
  socket.close();
  await until(async () => !(await table.info()).seats[0].connected);
  waitOutAReload();
  expect(await answer(1, request)).toMatchObject({ code: 'noSuchRequest' });
});

test('a request ends when it is refused or withdrawn, and strangers push out no approved one', async () => {
  const { table, post, ask, answer } = await tableOf(3);
  waitOutAReload();
  const [approved, refused, withdrawn] = [await ask(), await ask(), await ask()];
  await answer(1, approved);
  await answer(2, refused, false);
  await post('retract', withdrawn);
  const numbers = async () => (await table.info()).seatRequests.map(({ number }) => number);
  expect(await numbers()).toEqual([approved.number]);
  for (let count = 0; count <= LIMITS.seatRequests; count++) await ask();
  expect(await numbers()).toHaveLength(LIMITS.seatRequests);
  expect(await numbers()).toContain(approved.number);
});
