import fc from 'fast-check';
import { parse } from '../games/core/schema';
import { tidyName } from '../names';
import { clip, TEXT_LIMITS } from '../text-limits';
import { playerName, smallJson } from './input';
import { startSite } from './testing/site';

const FAMILY = '👨‍👩‍👧‍👦';

test.each([
  ['Ann\tLee', 'Ann Lee'],
  ['\tAnn \r\n Lee\r\n', 'Ann Lee'],
  ['Ann\u2028Lee\u0085', 'Ann Lee'],
  ['山田\u3000太郎', '山田\u3000太郎'],
  ['می\u200cنا', 'می\u200cنا'],
  ['❤️', '❤️'],
])('the name %j is %j, in the browser too', (typed, name) => {
  expect([playerName.parse(typed), tidyName(typed)]).toEqual([name, name]);
});

test.each([
  ...'\u3164\u115f\u1160\uffa0\u2800\u200b\u034f\u17b4\u180e\ufe0f\u0301\ufffc\u00ad\t',
  ...'\u{1d159}\u{e0041}\u{e0100}\u{13441}',
  '\u3164 \u2800\u200d',
])('an invisible name is refused, and the browser takes it for none (%#)', (typed) => {
  expect(parse(playerName, typed).error).toBe(
    'a name needs a letter, digit or symbol that others can see.',
  );
  expect(tidyName(typed)).toBe('');
});

test.each(['A\u0000nn', 'Ann\u001b', '\u202aAnn\u202c'])(
  'a control character is refused, and the browser drops it (%#)',
  (typed) => {
    expect(parse(playerName, typed).error).toMatch(/hidden control character/);
    expect(tidyName(typed)).toBe('Ann');
  },
);

test('the server takes every name that the browser’s field can give', () => {
  const part = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom(FAMILY, '🇩🇰', '\u0301', '\t', ' ', '\u3164', '\u202e', '\u200d'),
  );
  const property = fc.property(fc.array(part, { maxLength: 60, size: 'max' }), (parts) => {
    const name = tidyName(clip(parts.join(''), TEXT_LIMITS.name));
    if (name) expect(parse(playerName, name)).toEqual({ value: name });
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

describe.each([
  ['name', playerName],
  ['chat', smallJson(TEXT_LIMITS.chat)],
  ['playerData', smallJson(TEXT_LIMITS.playerData)],
])('the limit of %s', (field, schema) => {
  const limit = TEXT_LIMITS[field];

  test.each(['x', '😀', '👍🏽', '🇳🇱', 'e\u0301', 'कि'])('counts %s as one character', (one) => {
    const full = one.repeat(limit.characters);
    expect(parse(schema, full)).toEqual({ value: full });
    expect(parse(schema, full + one).error).toBe(`longer than ${limit.characters} characters.`);
    expect(clip(full + one, limit)).toBe(full);
  });

  test('holds for one character with endless accents', () => {
    const piled = `e${'\u0301'.repeat(limit.bytes / 2)}`;
    expect(parse(schema, piled).error).toBe(`larger than ${limit.bytes} bytes.`);
  });
});

test('emoji arrive whole in a name, in data and in chat', async () => {
  const site = await startSite();
  const table = await site.open();
  const [name, data, payload] = [
    FAMILY.repeat(32),
    { mood: '😀'.repeat(1000) },
    FAMILY.repeat(251),
  ];
  const player = await table.watch(await table.join('0', `${name}\n`));
  await site.lobby.updatePlayer('pandemic', table.matchID, { ...player.proof, data });
  const message = { id: '1', sender: '0', payload };
  await player.ask('chat', table.matchID, message, player.proof.credentials);
  expect(player.all('chat')).toMatchObject([{ name, payload }]);
  expect(player.all('matchData').at(-1)[0]).toMatchObject({ name, data });
});
