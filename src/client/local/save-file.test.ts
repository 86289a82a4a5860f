import { exportSaves, importSaves, SAVE_FILE_LIMITS } from './save-file';

const save = (...moves) => ({ format: 1, seed: 's', savedAt: 1, moves });

/** A storage that holds these saves, and has room for `room` characters. */
function browserWith(saves, room = Infinity) {
  const texts = {};
  for (const [id, it] of Object.entries(saves)) {
    texts[`cordon.local.${id}`] = typeof it === 'string' ? it : JSON.stringify(it);
  }
  const methods = {
    getItem: (key) => texts[key] ?? null,
    removeItem: (key) => delete texts[key],
    setItem(key, text) {
      if (text.length > room) throw new Error('Quota exceeded');
      texts[key] = text;
    },
  };
  const localStorage = Object.setPrototypeOf(texts, methods);
  Object.assign(globalThis, { localStorage, dispatchEvent() {} });
}

function fileOf(saves) {
  browserWith(saves);
  return exportSaves();
}
const take = (text) => importSaves(new TextEncoder().encode(text));
const saved = () =>
  Object.fromEntries(JSON.parse(exportSaves()).saves.map((it) => [it.id, it.save]));

test('an import loses no move of either side, and a second one changes nothing', () => {
  const file = fileOf({
    new: save(1),
    ahead: save(1, 2),
    behind: save(1),
    other: save(2),
    bad: '{"f',
  });
  browserWith({ ahead: save(1), behind: save(1, 2), other: save(1) });
  expect(take(`\ufeff${file}\r\n`)).toEqual({ added: 4, known: 1, full: 0 });
  expect(take(file)).toEqual({ added: 0, known: 5, full: 0 });
  expect(saved()).toEqual({
    ...{ new: save(1), ahead: save(1, 2), behind: save(1, 2), bad: '{"f' },
    ...{ other: save(1), 'other-2': save(2) },
  });
});

test('what does not fit is reported, and the save that was there stays', () => {
  const file = fileOf({ a: save(1, 2), b: save(1, 2) });
  browserWith({ a: save(1) }, JSON.stringify(save(1)).length);
  expect(take(file)).toEqual({ added: 0, known: 0, full: 2 });
  expect(saved()).toEqual({ a: save(1) });
});

test.each([
  ['unknown', '{"format":1,"saves":[{"id":"a","sa'],
  ['unknown', JSON.stringify(save(1))],
  ['newer', '{"format":2}'],
  ['tooLarge', ' '.repeat(SAVE_FILE_LIMITS.bytes + 1)],
])('a file is refused as %s (%#)', (fault, text) => {
  browserWith({});
  expect(() => take(text)).toThrow(expect.objectContaining({ fault }));
});
