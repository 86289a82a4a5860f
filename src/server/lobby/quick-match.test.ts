import { TIMES } from '../../protocol';
import { stopClock } from '../testing/clock';
import { startSite } from '../testing/site';

let site, wait;
beforeEach(async () => {
  site = await startSite();
  wait = stopClock();
});

async function enter(playerName, wish = {}) {
  wait(1);
  const body = { game: 'pandemic', numPlayers: 3, playerName, ...wish };
  const first = (await site.request('/api/quick', body)).body;
  const post = async (route, extra) =>
    (await site.request(`/api/quick/${route}`, { ticket: first.ticket, ...extra })).body;
  return {
    first,
    poll: (fill) => post('poll', { fill }),
    abandon: ({ seat }) => post('poll', { abandon: seat.matchID }),
    leave: () => post('leave'),
  };
}

const tableOf = async ({ seat }) => (await site.request(`/api/tables/${seat.matchID}`)).body;
const company = async (status) =>
  (await tableOf(status)).seats.map(({ name, bot }) => (bot ? 'bot' : name));

test('people who wish for the same see each other, and are seated together', async () => {
  const ada = await enter('Ada');
  await enter('Other', { options: { epidemics: 6 } });
  const ben = await enter('Ben', { options: { epidemics: 4 } });
  expect(ben.first).toMatchObject({ waiting: ['Ada', 'Ben'], you: 1, botsIn: TIMES.quickWait - 2 });
  const { queues } = (await site.request('/api/quick')).body;
  expect(queues).toMatchObject([
    { game: 'pandemic', numPlayers: 3, options: { epidemics: 4 }, waiting: ['Ada', 'Ben'] },
    { options: { epidemics: 6 }, waiting: ['Other'] },
  ]);

  const cy = await enter('Cy', { options: queues[0].options });
  await ada.poll();
  const statuses = [await ben.poll(), await ada.poll(), await cy.poll()];
  expect(await company(statuses[0])).toEqual(['Ada', 'Ben', 'Cy']);
  expect(statuses.map(({ seat }) => seat.playerID)).toEqual(['1', '0', '2']);
  for (const { seat } of statuses) {
    const client = await site.connect('pandemic');
    const { playerID, credentials } = seat;
    const answer = await client.ask('sync', statuses[0].seat.matchID, playerID, credentials);
    expect(answer).toEqual({ ok: true });
  }
});

test('bots fill the table when the shown wait is over', async () => {
  const ada = await enter('Ada', { game: 'the-cure', options: { difficulty: 'heroic' } });
  let status = ada.first;
  while (status.botsIn > TIMES.quickPoll) {
    wait(TIMES.quickPoll);
    status = await ada.poll();
  }
  wait(status.botsIn);
  status = await ada.poll();
  expect(await company(status)).toEqual(['Ada', 'bot', 'bot']);
  expect(await tableOf(status)).toMatchObject({ options: { difficulty: 'heroic' } });
});

test('a click brings the bots at once, and takes along whoever is waiting', async () => {
  const [ada, ben] = [await enter('Ada'), await enter('Ben')];
  wait(10);
  expect(await ben.poll(true)).toMatchObject({ botsIn: 0 });
  expect(await company(await ada.poll())).toEqual(['Ada', 'Ben', 'bot']);
});

test('somebody who has just closed the tab is not matched, and starts again if back', async () => {
  const gone = await enter('Gone', { numPlayers: 2 });
  const ada = await enter('Ada', { numPlayers: 2 });
  wait(TIMES.quickSilence - 1);
  expect(await ada.poll()).not.toHaveProperty('seat');
  wait(1);
  expect(await ada.poll()).toMatchObject({ waiting: ['Ada'] });
  wait(1);
  expect(await gone.poll()).toMatchObject({ waiting: ['Ada', 'Gone'] });
});

test('leaving ends the ticket, and frees a seat that came in the meantime', async () => {
  const [ada, ben] = [await enter('Ada', { numPlayers: 2 }), await enter('Ben', { numPlayers: 2 })];
  const status = await ada.poll();
  await ben.leave();
  expect(await company(status)).toEqual(['Ada', null]);
  expect(await ben.poll()).toMatchObject({ code: 'noSuchTicket' });
});

test('both may leave a table that has just filled, which closes it', async () => {
  const [ada, ben] = [await enter('Ada', { numPlayers: 2 }), await enter('Ben', { numPlayers: 2 })];
  const { seat } = await ada.poll();
  await site.lobby.leaveMatch('pandemic', seat.matchID, seat);
  expect([await ada.leave(), await ben.leave()]).toEqual([{}, {}]);
  expect(await site.store.listMatches()).toEqual([]);
});

test('somebody left alone at a table gets their place in line back, and a whole wait', async () => {
  const [ada, ben] = [await enter('Ada', { numPlayers: 2 }), await enter('Ben', { numPlayers: 2 })];
  const deserted = await ada.poll();
  await ben.leave();
  wait(TIMES.quickWait);
  expect(await ada.abandon(deserted)).toMatchObject({ waiting: ['Ada'], botsIn: TIMES.quickWait });
  expect(await tableOf(deserted)).toMatchObject({ code: 'noSuchTable' });

  await enter('Cy', { numPlayers: 2 });
  const next = await ada.poll();
  // A request that is sent again must not cost the new seat.
  expect(await ada.abandon(deserted)).toEqual(next);
  expect(await company(next)).toEqual(['Ada', 'Cy']);
});

test('those who came while somebody sat at a deserted table wait behind them', async () => {
  const [ada, ben] = [await enter('Ada', { numPlayers: 2 }), await enter('Ben', { numPlayers: 2 })];
  const deserted = await ada.poll();
  await ben.leave();
  await enter('Cy', { numPlayers: 2 });
  expect(await company(await ada.abandon(deserted))).toEqual(['Ada', 'Cy']);
});

test('a crowd that polls at once gets one seat each', async () => {
  const crowd = await Promise.all([...'ABCDEFGHI'].map((name) => enter(name)));
  let statuses;
  for (let round = 0; round < 4; round++) {
    statuses = await Promise.all(crowd.map(({ poll }) => poll()));
  }
  expect(new Set(statuses.map(({ seat }) => seat.matchID + seat.playerID)).size).toBe(9);
  expect(await site.store.listMatches()).toHaveLength(3);
});
