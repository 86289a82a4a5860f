import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export type Defer = (cleanup: () => unknown) => void;

/** Runs what `task` defers, last first, however it ends: a signal too must leave no server behind. */
export async function withCleanups<T>(task: (defer: Defer) => Promise<T>): Promise<T> {
  const cleanups: (() => unknown)[] = [];
  async function cleanUp(): Promise<void> {
    while (cleanups.length > 0) await cleanups.pop()!();
  }
  const interrupted = () => void cleanUp().then(() => process.exit(1));
  process.on('SIGINT', interrupted).on('SIGTERM', interrupted);
  try {
    return await task((cleanup) => cleanups.push(cleanup));
  } finally {
    await cleanUp();
    process.off('SIGINT', interrupted).off('SIGTERM', interrupted);
  }
}

export function tempFolder(defer: Defer): string {
  const folder = mkdtempSync(join(tmpdir(), 'cordon-stress-'));
  defer(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
