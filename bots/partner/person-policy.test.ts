import { say } from '../../src/games/core';
import { noTalk } from '../../src/games/core/talk';
import { following, ignoring } from './person-policy';

const wish = { type: 'go', city: 'lima' };
const task = { from: 1, to: 0, wish, status: 'planned', firm: false, since: 1 };
const view = { talk: { ...noTalk(), plan: [task] } };
const END = { name: 'endActions' };

test('a follower is bound by the plan, explains nothing, and drops a task as a person does', () => {
  const drop = (cause) => say({ kind: 'drop', to: 0, wish, cause });
  const policy = jest.fn(() => [drop('forced'), END, say({ kind: 'explain' })]);
  expect(following(policy)(view, 0, { seed: 1 })).toEqual([drop('withdrawn'), END]);
  expect(policy.mock.calls[0][0].talk.plan).toEqual([{ ...task, firm: true }]);
});

test('one who ignores the plan never sees it', () => {
  const policy = jest.fn(() => [END]);
  ignoring(policy)(view, 0, { seed: 1 });
  expect(policy.mock.calls[0][0].talk.plan).toEqual([]);
});
