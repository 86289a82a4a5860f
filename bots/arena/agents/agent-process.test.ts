import { AgentProcess } from './agent-process';
import { hasEnded, isRunning } from './testing/processes';

let agent;
const start = (command, seconds = 50) => (agent = new AgentProcess(command, seconds));
afterEach(() => agent.close());

test('a line may come in parts, with a byte-order mark, blank lines and any line end', async () => {
  start(
    String.raw`read a; printf '\357\273\277\r\n%s\303' "$a"; sleep 0.02; printf '\243\r\n'; cat`,
  );
  expect([await agent.ask('S', true), await agent.ask('next', true)]).toEqual(['Sã', 'next']);
});

test.each([
  ['exit 3', 'exited with status 3'],
  ['read a; kill -TERM $$', 'was ended by SIGTERM'],
  ['sleep 600 & exit 0', 'exited with status 0'],
  ['cat /dev/zero', 'the limit is 100000 characters'],
])('`%s` is a fault', (command, cause) =>
  expect(start(command).ask('?', true)).rejects.toThrow(cause),
);

test('a second line is never taken for the next answer', async () => {
  expect(await start(String.raw`read a; printf 'one\ntwo\n'; cat`).ask('?', true)).toBe('one');
  await expect(agent.ask('?', true)).rejects.toThrow('“two” unasked');
});

test('silence ends at the time limit', () =>
  expect(start('sleep 600', 0.05).ask('?', true)).rejects.toThrow('time limit of 0.05 s'));

test('so do questions without end', async () => {
  start('cat', 0.05);
  async function askForEver() {
    for (let isFirst = true; ; isFirst = false) await agent.ask('?', isFirst);
  }
  await expect(askForEver()).rejects.toThrow('time limit');
});

test('what it started ends with it', async () => {
  const pid = await start('read a; sleep 600 & echo $!; cat >/dev/null').ask('?', true);
  expect(isRunning(pid)).toBe(true);
  agent.endGame('');
  await agent.close();
  await hasEnded(pid);
});
