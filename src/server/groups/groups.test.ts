import { GROUP_LIMITS } from '../../group-protocol';
import { browserAt } from '../testing/browser';
import { describeOnPostgres, newDatabase } from '../testing/postgres';
import { DEALT, playOn, startSite } from '../testing/site';
import { adoptGame } from './group-games';

async function personAt(site, name) {
  const person = await browserAt(site).create(name);
  const ask = async (path, body?) => (await person.request(`/api${path}`, body)).body;
  const seatAt = async (id) => (await person.me()).seats.find(({ matchID }) => matchID === id);
  return Object.assign(person, { name, ask, seatAt });
}

async function groupOf(site, ...names) {
  const people = [];
  for (const name of names) people.push(await personAt(site, name));
  const { id } = await people[0].ask('/groups', { name: 'Us', playerName: names[0] });
  const path = `/groups/${id}`;
  const { invitation } = await people[0].ask(path);
  const join = (person) => person.ask(`${path}/join`, { invitation, playerName: person.name });
  for (const person of people.slice(1)) await join(person);
  return { id, path, people, join };
}

const namesAt = ({ table }) => table.seats.map(({ name, keptFor }) => name ?? `(${keptFor})`);

function groupSuite(newPlace) {
  test('a table becomes a group, plays on together, and is gone behind its last member', async () => {
    const site = await startSite(await newPlace());
    const [ana, ben] = [await personAt(site, 'Ana'), await personAt(site, 'Ben')];
    const first = await site.pair({ setupData: { ...DEALT, epidemics: 6 } });
    const proofs = first.players.map(({ proof }) => proof);
    await Promise.all([ana, ben].map((person, seat) => person.keep(first.matchID, proofs[seat])));
    const found = (person, seat) =>
      person.ask(`/tables/${first.matchID}/group`, { ...proofs[seat], name: 'Us' });
    const [{ id }, same] = await Promise.all([ana, ben].map(found));
    expect(same).toEqual({ id });
    const path = `/groups/${id}`;
    expect((await ben.ask(path)).tables).toMatchObject([{ awaited: [first.mover.seat], seat: 1 }]);

    await playOn('pandemic', first.players);
    expect(await ana.ask(path)).toMatchObject({
      tables: [],
      results: [{ game: 'pandemic', options: { epidemics: 6 }, won: 0, lost: 1 }],
      history: { games: [{ table: { matchID: first.matchID } }], next: null },
    });

    const [{ matchID }, ...others] = await Promise.all([
      ana.ask(`${path}/next`, {}),
      ben.ask(`${path}/next`, {}),
      first.post('rematch', proofs[1]).then(({ body }) => body),
    ]);
    expect(others).toMatchObject([{ matchID }, { matchID }]);
    const next = { groupID: id, started: true, options: { epidemics: 6 } };
    expect((await ana.ask(path)).tables).toMatchObject([{ table: next }]);

    for (const proof of proofs) await first.post('forget', proof);
    expect((await ana.ask(path)).history.games).toHaveLength(1);
    for (const person of [ana, ben]) await person.ask(`${path}/leave`, {});
    expect(await ana.ask(path)).toMatchObject({ code: 'noSuchGroup' });
    expect(await site.store.listMatches()).toEqual([matchID]);
    expect((await site.table({ matchID }).info()).groupID).toBeUndefined();
    expect(site.errors).toEqual([]);
  });

  test('rematches keep to the limit of running tables, also when asked for at once', async () => {
    jest.replaceProperty(GROUP_LIMITS, 'tables', 1);
    const site = await startSite(await newPlace());
    const { id, path, people } = await groupOf(site, 'Ana');
    const [ana] = people;
    async function finishedGame() {
      const table = await site.open();
      const { matchID } = table;
      const proof = await table.join('0');
      await ana.keep(matchID, proof);
      await site.matches.withLock({ matchID }, (data) =>
        adoptGame(site.matches, matchID, { ...data, gameover: { won: true } }, id),
      );
      return { matchID, proof, rematch: async () => (await table.post('rematch', proof)).body };
    }
    const games = [await finishedGame(), await finishedGame()];
    const answers = await Promise.all(games.map(({ rematch }) => rematch()));
    expect(answers.map(({ code }) => code).sort()).toEqual(['tooManyTables', undefined]);

    const [opened, refused] = answers[0].code ? games.toReversed() : games;
    await expect(
      site.lobby.playAgain('pandemic', refused.matchID, refused.proof),
    ).rejects.toMatchObject({ details: { code: 'tooManyTables' } });
    const { matchID } = await opened.rematch();
    expect((await ana.ask(path)).tables).toMatchObject([{ table: { matchID } }]);
  });

  test('a history is paged, and a game that is removed no longer counts', async () => {
    const site = await startSite(await newPlace());
    const { id, path, people } = await groupOf(site, 'Ana', 'Ben');
    const [ana, ben] = people;
    const ids = [];
    while (ids.length <= GROUP_LIMITS.page) {
      const { matchID } = await site.open({ game: 'the-cure', setupData: {} });
      const ending = { gameover: { won: ids.length < 3 }, updatedAt: ids.length };
      await site.matches.withLock({ matchID }, (data) =>
        adoptGame(site.matches, matchID, { ...data, ...ending }, id),
      );
      ids.unshift(matchID);
    }
    const { history, results } = await ben.ask(path);
    const older = await ben.ask(`${path}/history?after=${history.next}`);
    expect([...history.games, ...older.games].map(({ table }) => table.matchID)).toEqual(ids);
    expect([older.next, results]).toMatchObject([null, [{ won: 3, lost: 8 }]]);

    const removal = { matchID: ids[0] };
    expect(await ben.ask(`${path}/remove-game`, removal)).toMatchObject({ code: 'notSenior' });
    await Promise.all([1, 2].map(() => ana.ask(`${path}/remove-game`, removal)));
    expect(await ben.ask(path)).toMatchObject({
      results: [{ won: 3, lost: 7 }],
      history: { next: null },
    });
    expect(await site.matches.find(ids[0])).toBeUndefined();
  });
}

describeOnPostgres('in PostgreSQL', () => {
  groupSuite(async () => ({ databaseUrl: await newDatabase() }));
});

describe('in SQLite', () => {
  groupSuite(async () => ({}));

  test('only the link lets in, and whoever came by it cannot push the others out', async () => {
    const site = await startSite();
    const { path, people, join } = await groupOf(site, 'Ana', 'Eve');
    const [ana, eve] = people;
    expect((await site.request(`/api${path}`)).body).toMatchObject({ code: 'notMember' });
    expect(await eve.ask(`${path}/remove`, { member: ana.id })).toMatchObject({
      code: 'notSenior',
    });
    const { matchID } = await ana.ask(`${path}/next`, {});
    expect(await eve.seatAt(matchID)).toMatchObject({ isInvited: true });

    await ana.ask(`${path}/remove`, { member: eve.id });
    expect(await eve.seatAt(matchID)).toBeUndefined();
    expect(await join(eve)).toMatchObject({ code: 'badInvitation' });
    for (const route of ['next', 'rename', 'replace-link', 'leave']) {
      expect(await eve.ask(`${path}/${route}`, {})).toMatchObject({ code: 'notMember' });
    }
    expect(await eve.ask(`${path}/history`)).toMatchObject({ code: 'notMember' });
    await ana.ask(`${path}/rename`, { name: '<b>We</b>', playerName: 'Anna' });
    expect((await ana.ask('/groups')).groups).toMatchObject([
      { name: '<b>We</b>', members: ['Anna'] },
    ]);
  });

  test('with more members than seats, the caller and the last players get them', async () => {
    const { path, people } = await groupOf(await startSite(), ...'ABCDEF');
    const [a, b, , , e, f] = people;
    const open = async (person, changes = {}) => {
      const answer = await person.ask(`${path}/next`, { after: Date.now(), ...changes });
      return answer.code ?? namesAt((await person.ask(path)).tables[0]);
    };
    expect(await open(f)).toEqual(['F', '(A)', '(B)', '(C)']);
    const watched = await e.ask(`${path}/next`, {});
    expect(await e.seatAt(watched.matchID)).toBeUndefined();
    expect(await open(b)).toEqual(['B', '(F)', '(A)', '(C)']);
    const fewer = { game: 'the-cure', numPlayers: 3, players: [e.id], setupData: { bots: [2] } };
    expect(await open(a, fewer)).toEqual(['A', '(E)', expect.not.stringContaining('(')]);
    expect(await open(a, { ...fewer, players: ['nobody'] })).toBe('badRequest');
    expect(await open(a, { ...fewer, players: people.map(({ id }) => id) })).toBe('badRequest');
    expect(await open(a, { ...fewer, setupData: { bots: [1] } })).toBe('badRequest');
  });

  test('two people who become one keep the earlier place', async () => {
    const { path, people } = await groupOf(await startSite(), 'Ana', 'Ben', 'Ana again');
    const [ana, ben, again] = people;
    await ana.post('enter', { code: again.code, merge: true });
    const members = [{ id: again.id, name: 'Ana' }, { id: ben.id }];
    expect((await ben.ask(path)).members).toMatchObject(members);
  });

  test('a rematch belongs to the group only while a member sits at the table', async () => {
    const site = await startSite();
    const { path, people } = await groupOf(site, 'Ana', 'Eve');
    const [ana, eve] = people;
    async function groupOfRematch() {
      const proof = await eve.seatAt(matchID);
      ({ nextMatchID: matchID } = await site.lobby.playAgain('pandemic', matchID, proof));
      await eve.keep(matchID, await site.table({ matchID }).join());
      return (await site.table({ matchID }).info()).groupID;
    }
    let { matchID } = await eve.ask(`${path}/next`, { players: [] });
    expect(`/groups/${await groupOfRematch()}`).toBe(path);
    await ana.ask(`${path}/remove`, { member: eve.id });
    expect(await groupOfRematch()).toBeUndefined();
  });

  test('the limits hold', async () => {
    for (const limit of ['members', 'groups', 'tables'])
      jest.replaceProperty(GROUP_LIMITS, limit, 1);
    const site = await startSite();
    const { path, people, join } = await groupOf(site, 'Ana');
    const next = () => people[0].ask(`${path}/next`, { after: Date.now() });
    await next();
    expect([
      await join(await personAt(site, 'Ben')),
      await people[0].ask('/groups', { name: 'Too', playerName: 'Ana' }),
      await next(),
    ]).toMatchObject([{ code: 'groupFull' }, { code: 'tooManyGroups' }, { code: 'tooManyTables' }]);
  });

  test('a person’s groups are exported without their links, and left on deletion', async () => {
    const { path, people } = await groupOf(await startSite(), 'Ana', 'Ben');
    const [ana, ben] = people;
    const exported = await ana.ask('/me/export');
    expect(exported.groups).toMatchObject([{ name: 'Us', yourName: 'Ana' }]);
    expect(JSON.stringify(exported)).not.toContain((await ana.ask(path)).invitation);
    await ana.post('delete');
    expect((await ben.ask(path)).members).toMatchObject([{ name: 'Ben' }]);
  });
});
