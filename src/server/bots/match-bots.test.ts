import { answer } from '../../../bots';
import { GAMES } from '../../games';
import { readJournal, say } from '../../games/core';
import { UnreadableMatch } from '../storage/versions';
import { DEALT, idleMove, playOn, startSite, until } from '../testing/site';

const drive = (to) => ({ name: 'drive', to });
const TRUST = { name: 'trust', trusting: true };

/** The first edition lets the bot in seat 1 go first. */
const BOT_STARTS = { setupData: { ...DEALT, edition: 1, starter: 1, bots: [1] } };

/** A table whose bot's every question waits for the test to answer it. */
async function puppetTable(settings) {
  const asked = [];
  const think = (question) => new Promise((answer) => asked.push({ ...question, answer }));
  const site = await startSite({ think, ...settings });
  const table = await site.open(BOT_STARTS);
  const person = await table.sit('0');
  await until(() => asked.length);
  const botDrives = async () => {
    const { log } = await site.store.fetch(table.matchID, { log: true });
    return readJournal(log).flatMap(({ seat, move }) =>
      seat === 1 && move.name === 'drive' ? [move] : [],
    );
  };
  return { site, table, person, asked, botDrives };
}

test.each(GAMES.map(({ rules }) => rules.name))(
  'bots draft, and play %s to its end beside a person',
  async (game) => {
    const site = await startSite();
    const table = await site.open({ game, numPlayers: 3, setupData: { bots: [0, 2] } });
    const person = await table.sit('1');
    await person.move({ name: 'chooseRole', role: 'random' });
    const { result } = await playOn(game, [person]);
    expect(await table.info()).toMatchObject({ finished: true, outcome: result });
    expect(site.errors).toEqual([]);
  },
);

test('a bot waits for a full table, and then sees only its own view', async () => {
  const think = jest.fn(() => new Promise(() => {}));
  const site = await startSite({ think });
  const table = await site.open({ setupData: { ...BOT_STARTS.setupData, openHands: false } });
  expect((await table.watch()).state._stateID).toBe(0);
  expect(think).not.toHaveBeenCalled();
  await table.join();
  const [{ seat, view, people }] = await until(() => think.mock.calls[0]);
  expect([seat, people]).toEqual([1, [0]]);
  expect(view).not.toHaveProperty('secret');
  expect(view.players.map(({ hand }) => hand.length)).toEqual([0, 4]);
});

test('a bot tells its hand at once, though it is not its turn', async () => {
  const site = await startSite({ botPace: 10 });
  const setupData = { ...BOT_STARTS.setupData, starter: 0, openHands: false };
  const person = await (await site.open({ setupData })).sit('0');
  await until(() => person.state.G.players[1].hand.length);
  expect(person.state.G).toMatchObject({ current: 0, players: [{}, { unseen: 0 }] });
});

describe('a request', () => {
  const wish = { type: 'go', city: 'chicago' };
  const ASK = say({ kind: 'ask', to: 1, wish });
  const answerIn = ({ state }) =>
    state.G.talk.remarks.find(({ remark }) => remark.kind === 'answer');

  test('is answered on a person’s turn, with no pause, from what a spectator sees', async () => {
    const talk = jest.fn(answer);
    const site = await startSite({ talk, botPace: 10 });
    const setupData = { ...BOT_STARTS.setupData, starter: 0, openHands: false };
    const person = await (await site.open({ setupData })).sit('0');
    await person.move(ASK);
    expect(await until(() => answerIn(person))).toMatchObject({ seat: 1, remark: { to: 0, wish } });
    expect([person.state.G.current, site.errors]).toEqual([0, []]);
    const [question] = talk.mock.calls.find(([asked]) => asked.talk === 'answer');
    expect(question).toMatchObject({ seat: 1, people: [0] });
    expect(question.view.players[0].hand).toEqual([]);
  });

  test('is answered while the bot is thinking about its turn', async () => {
    const { person } = await puppetTable();
    await person.move(ASK);
    expect(await until(() => answerIn(person))).toMatchObject({ seat: 1 });
  });

  test('is answered after a restart', async () => {
    const site = await startSite({ talk: () => new Promise(() => {}) });
    const table = await site.open({ setupData: { ...BOT_STARTS.setupData, starter: 0 } });
    await (await table.sit('0')).move(ASK);
    await site.stop();
    const watcher = await (await startSite({ dataDir: site.dataDir })).table(table).watch();
    expect(await until(() => answerIn(watcher))).toMatchObject({ seat: 1 });
  });
});

test('no client can speak for a bot', async () => {
  const { site, table } = await puppetTable();
  const client = await site.connect('pandemic');
  for (const credentials of [undefined, null, '']) {
    const { refusal } = await client.ask('sync', table.matchID, '1', credentials);
    expect(refusal.code).toBe('badCredentials');
  }
});

test('a bot stands in for a person who has been away two minutes, until they are back', async () => {
  const site = await startSite();
  const table = await site.pair();
  const { mover, other } = table;
  const seat = async () => (await table.info()).seats[mover.seat];
  const standIn = async () =>
    (await table.post('bots', { ...other.proof, seat: mover.seat, level: 'quick' })).status;
  expect(await standIn()).toBe(409);
  mover.socket.close();
  const standInAt = await until(async () => (await seat()).standInAt);
  expect(await standIn()).toBe(409);

  const clock = jest.spyOn(Date, 'now').mockReturnValue(standInAt);
  expect(await standIn()).toBe(200);
  clock.mockRestore();
  await playOn('pandemic', [other], (G) => G.current === other.seat);
  await table.watch(mover.proof);
  expect(await seat()).toEqual({ name: `Player ${mover.seat}`, bot: null, connected: true });
});

describe('a plan', () => {
  const PLAN = [drive('miami'), drive('bogota')];

  test('is played through without asking again, even across an aside', async () => {
    const { person, asked, botDrives } = await puppetTable();
    expect(await person.move(TRUST)).toMatchObject({ ok: true });
    asked[0].answer(PLAN);
    await until(() => asked.length === 2);
    expect(await botDrives()).toEqual(PLAN);
  });

  test('is dropped when another seat changes the team plan', async () => {
    const { person, asked, botDrives } = await puppetTable();
    const remark = { kind: 'plan', add: [{ to: 0, wish: { type: 'go', city: 'lima' } }] };
    expect(await person.move({ name: 'say', remark })).toMatchObject({ ok: true });
    asked[0].answer(PLAN);
    await until(() => asked.length === 2);
    expect(await botDrives()).toEqual([]);
  });

  test('is not played by a bot that was taken out', async () => {
    const { table, person, asked, botDrives } = await puppetTable();
    await table.post('bots', { ...person.proof, seat: 1, level: null });
    asked[0].answer(PLAN);
    const newcomer = await table.sit('1');
    await newcomer.move(drive('chicago'));
    expect(await botDrives()).toEqual([drive('chicago')]);
  });

  test('waits for its pace', async () => {
    const { person, asked, botDrives } = await puppetTable({ botPace: 10 });
    asked[0].answer(PLAN);
    for (let count = 0; count < 5; count++) await person.move({ ...TRUST, trusting: !(count % 2) });
    expect(await botDrives()).toEqual([]);
  });
});

test('a bot that fails is logged, and the match goes on', async () => {
  const site = await startSite({ think: () => Promise.reject(new Error('no idea')) });
  const person = await (await site.open(BOT_STARTS)).sit('0');
  await playOn('pandemic', [person], (G) => G.current === 0);
  expect(site.errors[0].msg).toBe('A bot failed to choose a move');
});

test('a bot whose move cannot be written tries again', async () => {
  const { site, asked, botDrives } = await puppetTable();
  jest.spyOn(site.store, 'setState').mockRejectedValueOnce(new Error('disk full'));
  asked[0].answer([drive('miami')]);
  (await until(() => asked[1])).answer([drive('miami')]);
  await until(async () => (await botDrives()).length);
  expect(site.errors).toMatchObject([{ msg: 'A bot could not move' }]);
});

test('bots give up a match that this server cannot read, so that another may play it', async () => {
  const { site, asked } = await puppetTable();
  const metrics = async () => (await fetch(`${site.url}/metrics`)).text();
  expect(await metrics()).toContain('bot_matches 1');
  jest.spyOn(site.store, 'fetch').mockRejectedValue(new UnreadableMatch('It is too new.'));
  asked[0].answer([drive('miami')]);
  await until(async () => (await metrics()).includes('bot_matches 0'));
  expect(site.errors).toEqual([]);
});

test('after a restart bots wake unasked, and nobody is left marked as connected', async () => {
  const { site, table } = await puppetTable();
  await site.stop();
  const think = jest.fn(async ({ game, view, seat }) => [idleMove(game, view, seat)]);
  const next = await startSite({ dataDir: site.dataDir, think });
  await until(() => think.mock.calls.length);
  const { seats } = (await next.request(`/api/tables/${table.matchID}`)).body;
  expect(seats.map((seat) => seat.connected)).toEqual([false, true]);
});
