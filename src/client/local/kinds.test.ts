import { kindOf } from './kinds';

const date = '2026-03-03';
const attempts = [{ id: 'first', date, game: 'pandemic' }];

test.each([
  ['first', {}, null],
  ['first', { daily: date }, { kind: 'daily', date }],
  ['second', { daily: date }, { kind: 'practice', date }],
  // Clearing the statistics forgets which try was the first.
  ['second', { daily: '2026-03-02' }, { kind: 'daily', date: '2026-03-02' }],
  ['first', { record: { position: { turn: 7 } } }, { kind: 'branch', turn: 7 }],
  ['first', { record: 'damaged' }, { kind: 'branch', turn: 1 }],
  ['first', { daily: 'damaged' }, null],
])('the save %s with %j is marked %j', (id, fields, kind) => {
  expect(kindOf(id, { game: 'pandemic', ...fields }, attempts)).toEqual(kind);
});
