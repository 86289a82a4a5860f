// Databases that are set up otherwise than by default.
import { sql } from 'kysely';
import { codeOf } from '../../table-code';
import { describeOnPostgres, newDatabase, runSql } from '../testing/postgres';
import { startSite } from '../testing/site';

const set = (url, setting) =>
  runSql(`alter database ${new URL(url).pathname.slice(1)} set ${setting}`);

describeOnPostgres('a PostgreSQL database', () => {
  test('that sorts in Danish finds every code, and pages in the order of bytes', async () => {
    const danish = `template template0 encoding 'UTF8' locale_provider icu icu_locale 'da'`;
    const databaseUrl = await newDatabase(danish);
    expect(await runSql(`select 'aa' > 'f' as danish`, databaseUrl)).toEqual([{ danish: true }]);
    const site = await startSite({ databaseUrl });
    const first = await site.open();
    await first.join('0');
    const match = await site.store.fetch(first.matchID, { metadata: true, initialState: true });
    await site.store.wipe(first.matchID);
    // "aa" stands at each place, also where the ids of one code begin to differ.
    const ids = Array.from({ length: 15 }, (_, place) =>
      (place.toString(16).repeat(place) + 'aa').padEnd(16, '7'),
    );
    for (const id of ids) await site.store.createMatch(id, match);

    for (const id of ids) {
      expect((await site.request(`/api/codes/${codeOf(id)}`)).body.matchID).toBe(id);
    }
    const paged = [];
    for (let after = ''; after !== null;) {
      const { body } = await site.request(`/api/tables?limit=4${after && `&after=${after}`}`);
      paged.push(...body.tables.map(({ matchID }) => matchID));
      after = body.next;
    }
    expect(paged).toEqual(ids.sort().reverse());
  });

  test.each([
    ['off', 'on'],
    ['remote_apply', 'remote_apply'],
  ])('with synchronous_commit %s is used with %s', async (given, used) => {
    const databaseUrl = await newDatabase();
    await set(databaseUrl, `synchronous_commit = ${given}`);
    const { store } = await startSite({ databaseUrl });
    const { rows } = await sql`show synchronous_commit`.execute(store.db);
    expect(rows).toEqual([{ synchronous_commit: used }]);
  });

  test('that is read-only or lacks a table stops the start', async () => {
    const databaseUrl = await newDatabase();
    const site = await startSite({ databaseUrl });
    await runSql('drop table chat', databaseUrl);
    expect((await site.request('/healthz')).status).toBe(503);
    await site.stop();
    await expect(startSite({ databaseUrl })).rejects.toThrow('relation "chat" does not exist.');

    const readOnly = await newDatabase();
    await (await startSite({ databaseUrl: readOnly })).stop();
    await set(readOnly, 'default_transaction_read_only = on');
    await expect(startSite({ databaseUrl: readOnly })).rejects.toThrow('read-only transaction.');
  });
});
