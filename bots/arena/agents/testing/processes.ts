import { existsSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

/** A container may have no process that reaps orphans, which then stay as zombies. */
export function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    return !existsSync('/proc') || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z');
  } catch {
    return false;
  }
}

/** Fails the test by its timeout if the process lives on. */
export async function hasEnded(pid) {
  while (isRunning(pid)) await setTimeout(10);
}
