import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onCleanup, until } from './site';

/** The built server, which `npm test` brings up to date. */
export function launch(settings) {
  const env = {
    HOST: '127.0.0.1',
    PORT: '0',
    BOT_PACE: '0',
    BOT_EFFORT: '0.02',
    LOG_LEVEL: 'error',
    NOTICE_HOSTS: 'none',
    ...settings,
  };
  const child = spawn(process.execPath, ['dist/node/server.js'], { env });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (output[name] += text));
  const closed = once(child, 'close');
  const end = (signal) => (child.kill(signal), closed);
  onCleanup(() => end('SIGKILL'));
  return { output, closed, end, ready: () => until(() => output.stdout.match(/http\S+/)?.[0]) };
}
