// A position is the page's address, so a reload, a bookmark and a link all lead back to it.
import { useEffect, useRef } from 'react';
import * as z from 'zod/mini';
import { packLink, type Setup, type Step } from '../../analysis';
import { Stored } from '../../ui/stored';

/** Safari throws if the address changes more than 100 times in 30 seconds. */
const MILLISECONDS_BETWEEN_WRITES = 310;

export const lastAddress = new Stored(
  'analysis',
  z.nullable(z.string().check(z.startsWith('/analysis/'))),
  null,
);

/** `null` if no link could hold that much. */
function addressOf(page: string, setup: Setup, steps: Step[]): string | null {
  const link = packLink({ setup, steps });
  return link && `/analysis/${page}#${link}`;
}

export const editorAddress = (setup: Setup) => addressOf('setup', setup, []);

/** `at` is the number of steps that have been made. */
export const boardAddress = (
  { setup, steps }: { setup: Setup; steps: Step[] },
  at = steps.length,
) => addressOf(at < steps.length ? `board?at=${at}` : 'board', setup, steps);

/** Keeps the tab's history entry at `address`, with `state` for what only this tab needs. */
export function useAddress(address: string | null, state: unknown): void {
  const writtenAt = useRef(-Infinity);
  useEffect(() => {
    if (!address) return;
    function write() {
      writtenAt.current = performance.now();
      history.replaceState(state, '', address);
    }
    lastAddress.write(address);
    const wait = writtenAt.current + MILLISECONDS_BETWEEN_WRITES - performance.now();
    if (wait <= 0) return write();
    const timer = setTimeout(write, wait);
    return () => clearTimeout(timer);
  }, [address, state]);
}
