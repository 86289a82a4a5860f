import { NEVER } from './game';
import { keepTasks } from './keep-tasks';

const PERSON = 0;
const task = (type, rest) => ({ from: 1, to: 1, wish: { type }, status: 'planned', ...rest });
const promise = (type, rest) => task(type, { from: PERSON, status: 'promised', ...rest });

/** Each choice has its chance, and its shortfall for each type of wish that it does not meet. */
function keep(tasks, choices, mayDrop) {
  const duties = tasks.map((task) => ({
    task,
    shortfall: (choice) => choice[task.wish.type] ?? 0,
  }));
  const costOf = (first, second) => first.chance - second.chance;
  const kept = keepTasks(choices, duties, { people: [PERSON], costOf, mayDrop });
  return {
    chosen: choices.indexOf(kept.choices[0]),
    drops: kept.drops.map(({ wish, cause }) => `${wish.type} ${cause}`),
    swayedBy: kept.swayedBy.map(({ wish }) => wish.type),
  };
}

test.each([
  ['the plan', task('meet'), 0.01, true],
  ['the plan', task('meet'), 0.05, false],
  ['a promise', promise('meet'), 0.05, true],
  ['a promise', promise('meet'), 0.2, false],
  ['what was insisted on', promise('meet', { firm: true }), 0.7, true],
])('%s, %j, at a cost of %d, is kept: %s', (_, task, cost, isKept) => {
  expect(keep([task], [{ chance: 0.8, meet: 2 }, { chance: 0.8 - cost }])).toEqual(
    isKept
      ? { chosen: 1, drops: [], swayedBy: ['meet'] }
      : { chosen: 0, drops: ['meet better'], swayedBy: [] },
  );
});

test('a task that the best choice meets anyway has swayed nothing', () => {
  const choices = [{ chance: 0.8 }, { chance: 0.7, meet: 1 }];
  expect(keep([promise('meet')], choices)).toEqual({ chosen: 0, drops: [], swayedBy: [] });
});

test('a task that every choice breaks is called off', () => {
  expect(keep([promise('save')], [{ chance: 0.8, save: NEVER }]).drops).toEqual(['save forced']);
});

test('a task that only a promise rules out is called off for that cause', () => {
  const choices = [
    { chance: 0.8, buy: 1 },
    { chance: 0.8, collect: NEVER },
  ];
  expect(keep([promise('buy'), task('collect')], choices).drops).toEqual(['collect bound']);
});

test('one promise is not broken to get on with another', () => {
  const fly = { chance: 0.8, save: NEVER };
  const walk = { chance: 0.79, meet: 2 };
  const tasks = [promise('meet', { firm: true }), promise('save')];
  expect(keep(tasks, [fly, walk])).toMatchObject({ chosen: 1, drops: [] });
});

test('of two promises that cannot both be met now, the later one waits', () => {
  const choices = [
    { chance: 0.8, meet: 3 },
    { chance: 0.79, treat: 3 },
  ];
  expect(keep([promise('meet'), promise('treat')], choices)).toMatchObject({
    chosen: 1,
    drops: [],
  });
});

test('a task that may not be dropped is kept at any cost', () => {
  const choices = [{ chance: 0.8, meet: 2 }, { chance: 0.1 }];
  expect(keep([promise('meet')], choices, () => false)).toMatchObject({ chosen: 1, drops: [] });
});
