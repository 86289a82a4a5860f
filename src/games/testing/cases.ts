import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRecord, replay, reportOn } from '../../records';

const COUNTS = ['cubes', 'cures', 'regions', 'center', 'cdc', 'specimens'];
const UNORDERED = ['hand', 'stations', 'playerDiscard', 'infectionDiscard', 'cured', 'samples'];
const byText = (a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b));

/** The part of `actual` that `expected` speaks of, with both in one order where order is free. */
function align(expected, actual, field = '') {
  if (UNORDERED.includes(field)) return [expected.toSorted(byText), actual.toSorted(byText)];
  const whole = COUNTS.includes(field) || field.endsWith('Deck') || field === 'waitingFor';
  if (whole || !expected || !actual || typeof expected !== 'object') return [expected, actual];
  const pairs = Object.keys(expected).map((key) => [key, align(expected[key], actual[key], key)]);
  return [0, 1].map((side) => Object.fromEntries(pairs.map(([key, both]) => [key, both[side]])));
}

/** One test for each record in `folder`, against the record's own `expect`. */
export function describeCases(folder) {
  const cases = readdirSync(folder).map((file) => {
    const bytes = readFileSync(join(folder, file));
    return { file, bytes, ...JSON.parse(bytes.toString()) };
  });

  test.each(cases)('$file: $about', ({ bytes, expect: expected }) => {
    if (expected.error) return expect(() => replay(readRecord(bytes))).toThrow(expected.error);
    const record = readRecord(bytes);
    const report = reportOn(record.game, replay(record));
    const [wanted, found] = align({ refused: null, result: null, ...expected }, report);
    expect(found).toEqual(wanted);
  });
}
