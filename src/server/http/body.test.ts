import { LIMITS } from '../../protocol';
import { startSite } from '../testing/site';

const FORM = 'application/x-www-form-urlencoded';
const CREATE = '/games/pandemic/create';
const WISH = '{"numPlayers":4,"unlisted":true}';

let site;
beforeEach(async () => (site = await startSite()));

/** As bytes, to which `fetch` gives no type of its own. */
async function post(path, type, text, { chunked = false } = {}) {
  const bytes = text === undefined ? undefined : Buffer.from(text);
  const response = await fetch(site.url + path, {
    method: 'POST',
    headers: type ? { 'content-type': type } : {},
    body: chunked ? new Blob([bytes]).stream() : bytes,
    duplex: 'half',
  });
  return { status: response.status, ...(await response.json()) };
}

const refusal = (cause) => ({
  status: 415,
  code: 'badRequest',
  message: `The body was sent ${cause}: send JSON, with Content-Type: application/json.`,
});

test('JSON under another type is refused by that type, and makes no table', async () => {
  for (const [type, text, options] of [
    ['text/plain', WISH],
    ['application/octet-stream', WISH, { chunked: true }],
    ['multipart/form-data', WISH],
    [FORM, WISH],
    [FORM, `\n'${WISH}'`],
    [FORM, encodeURIComponent(WISH)],
    [FORM, '{"setupData":{"bots":[1],"note":"a=b&c"}}'],
  ]) {
    expect([text, await post(CREATE, type, text, options)]).toEqual([text, refusal(`as ${type}`)]);
  }
  expect(await post(CREATE, undefined, WISH)).toEqual(refusal('with no type'));
  expect((await post(CREATE, 'text/plain', 'x'.repeat(LIMITS.body + 1))).status).toBe(413);
  expect(await site.store.listMatches()).toEqual([]);
});

test('every route that takes a body refuses it', async () => {
  const under = (prefix, routes) => routes.split(' ').map((route) => `${prefix}/${route}`);
  for (const path of [
    ...under('/games/pandemic/0', 'join leave update rename playAgain'),
    ...under('/api/tables/0', 'bots move remove return rematch'),
    ...under('/api', 'seats screens screens/0/bots screens/0/release quick quick/poll quick/leave'),
  ]) {
    for (const type of ['text/plain', FORM]) {
      expect([path, await post(path, type, WISH)]).toEqual([path, refusal(`as ${type}`)]);
    }
  }
});

test('no body, an empty one, a true form and JSON are all read', async () => {
  for (const [seats, type, text, options] of [
    [2],
    [2, 'application/json'],
    [2, 'text/plain', ''],
    [2, undefined, '', { chunked: true }],
    [2, 'text/plain', '{}'],
    [2, FORM, '{}'],
    [3, FORM, 'numPlayers=3'],
    [4, 'Application/JSON; charset=utf-8', `\ufeff${WISH}`],
  ]) {
    const { matchID } = await post(CREATE, type, text, options);
    expect((await site.table({ matchID }).info()).seats).toHaveLength(seats);
  }
});
