import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Waits for `child` to print `pattern`, and fails with what it printed if it ends first. */
export function outputMatching(child: ChildProcess, stream: 'stdout' | 'stderr', pattern: RegExp) {
  return new Promise<string>((resolve, reject) => {
    const output = { stdout: '', stderr: '' };
    let found: string | undefined;
    for (const name of ['stdout', 'stderr'] as const) {
      child[name]!.on('data', (text) => {
        if (found) return;
        output[name] += text;
        found = output[stream].match(pattern)?.[0];
        if (found) resolve(found);
      });
    }
    child.on('close', () => reject(new Error(`${child.spawnfile} ended: ${output.stderr}`)));
  });
}

export async function endProcess(child: ChildProcess | undefined, signal: NodeJS.Signals) {
  if (child?.kill(signal)) await once(child, 'exit');
}
