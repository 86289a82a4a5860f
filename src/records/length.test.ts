import { MOVE_LIMIT } from '../games/core/move-limit';
import { CARDS, HAND_LIMIT } from '../games/pandemic/rules';
import { recordOf } from '../games/pandemic/testing/scenario';
import { recordOf as cureRecordOf } from '../games/the-cure/testing/scenario';
import { LARGEST_RECORD_BYTES, parseRecord, readRecord, replay } from '.';

test('a match that spent its moves on the longest one that can be repeated fits in a file', () => {
  const cards = CARDS.toSorted((a, b) => b.length - a.length).slice(0, HAND_LIMIT + 2);
  const moves = Array(1.5 * MOVE_LIMIT).fill([0, 'tell', { cards }]);
  const bytes = new TextEncoder().encode(JSON.stringify(recordOf({ moves })));
  expect(bytes.length).toBeLessThan(LARGEST_RECORD_BYTES);
  expect(readRecord(bytes).moves).toHaveLength(moves.length);
});

const DRIVE = [0, 'drive', { to: 'miami' }];

test.each([
  recordOf({ chance: { intensify: [['lima']] }, moves: [DRIVE, [0, 'undo'], DRIVE] }),
  cureRecordOf({ chance: { faces: Array(9).fill('sail') }, moves: [[0, 'roll']] }),
])('no move copies or changes the listed chance: %#', (file) => {
  const record = parseRecord(file);
  const listed = structuredClone(record.script);
  expect(replay(record).match.G.secret.script).toBe(record.script);
  expect(record.script).toEqual(listed);
});
