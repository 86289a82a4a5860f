import fc from 'fast-check';
import { applyChange, gamesIn, NO_STATISTICS } from './statistics';

const tally = (role, games, wins) => ({
  game: 'pandemic',
  difficulty: '4',
  roles: [role],
  games,
  wins,
});
const changeOf = (id, games) => ({
  id,
  counted: games.map((game) => game.id),
  tallies: games.map(({ role, won }) => tally(role, 1, Number(won))),
});
const after = (...changes) => changes.reduce(applyChange, NO_STATISTICS);

test('games that two browsers counted are counted once, in whatever batches they come', () => {
  const game = fc.record({
    role: fc.constantFrom('medic', 'scientist'),
    won: fc.boolean(),
    seenBy: fc.constantFrom('a', 'b', 'ab'),
  });
  const property = fc.property(fc.array(game), (drawn) => {
    const games = drawn.map((it, index) => ({ ...it, id: `game ${index}` }));
    const [a, b] = ['a', 'b'].map((who) => games.filter(({ seenBy }) => seenBy.includes(who)));
    expect(gamesIn(after(changeOf('a', a), changeOf('b', b)).tallies)).toBe(games.length);
    const singly = after(changeOf('a', a), ...b.map((it) => changeOf(it.id, [it])));
    expect(new Set(singly.tallies)).toEqual(new Set(after(changeOf('all', games)).tallies));
  });
  fc.assert(property, { seed: 2 });
});

test('a shared game is taken from the tally that both have, though ids are missing', () => {
  const laptop = { id: 'a', counted: ['x'], tallies: [tally('medic', 2, 2)] };
  const phone = {
    id: 'b',
    counted: ['x'],
    tallies: [tally('scientist', 3, 1), tally('medic', 2, 1)],
  };
  expect(after(laptop, phone).tallies).toEqual([tally('medic', 3, 2), tally('scientist', 3, 1)]);
});

test('changes that are sent again do nothing, and a cleared game stays cleared', () => {
  const [old, recent] = ['old', 'recent'].map((id) => [{ id, role: 'medic', won: true }]);
  const changes = [changeOf('1', old), { id: '2', clearedOn: '2027-01-02' }, changeOf('3', recent)];
  expect(after(...changes, ...changes, changeOf('4', old)).tallies).toEqual([tally('medic', 1, 1)]);
});

test('of two tries at a daily challenge, the first to be finished stands', () => {
  const attempt = (id, score) => ({ date: '2027-01-02', game: 'pandemic', id, score });
  const tries = [attempt('a'), attempt('b', { won: false }), attempt('a', { won: true })];
  const changes = tries.map((it, index) => ({ id: `${index}`, attempts: [it] }));
  expect(after(...changes).attempts).toEqual([tries[1]]);
});
