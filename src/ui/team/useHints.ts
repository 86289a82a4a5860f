import { wrap, type Remote } from 'comlink';
import { useState } from 'react';
import type { FindHints } from '../../../bots/hint-worker';
import type { Hint } from '../../../bots/types';
import type { GameTypes } from '../../games/core';
import type { BoardProps } from '../board';
import { asShown } from './chance';

export interface Hints<T extends GameTypes> {
  status: 'closed' | 'thinking' | 'ready' | 'failed';
  /** Best first. */
  plans: Hint<T>[];
  /** The index of the plan under the pointer or the focus. */
  focused: number | null;
  focus(index: number | null): void;
  request(): void;
  close(): void;
}

let thinker: { findHints: Remote<FindHints>; broken: Promise<never> } | undefined;

/** One worker serves the page, and starts at the first request. */
function startThinker() {
  const worker = new Worker(new URL('../../../bots/hint-worker.ts', import.meta.url), {
    type: 'module',
  });
  // Comlink would wait for ever on a worker whose script did not load.
  const broken = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  return { findHints: wrap<FindHints>(worker), broken };
}

/** The best plans for this seat, worked out in the browser from its own view. */
export function useHints<T extends GameTypes>(
  game: string,
  { view, seat, journal }: Pick<BoardProps<T>, 'view' | 'seat' | 'journal'>,
): Hints<T> {
  type Asked = Pick<Hints<T>, 'status' | 'plans'> & { position: number };
  const position = journal.at(-1)?.id ?? -1;
  const [asked, setAsked] = useState<Asked | null>(null);
  const [focused, focus] = useState<number | null>(null);

  async function request() {
    if (seat === null) return;
    const pending: Asked = { position, status: 'thinking', plans: [] };
    const settle = (outcome: Partial<Asked>) =>
      setAsked((latest) => (latest === pending ? { ...pending, ...outcome } : latest));
    setAsked(pending);
    focus(null);
    try {
      thinker ??= startThinker();
      const found = await Promise.race([thinker.findHints(game, view, seat), thinker.broken]);
      const plans = found.map(({ moves, chance }) => ({ moves, chance: asShown(chance) }));
      settle({ status: 'ready', plans: plans as Hint<T>[] });
    } catch (error) {
      console.error(error);
      thinker = undefined;
      settle({ status: 'failed' });
    }
  }

  // Advice is for the position that it was asked in.
  const { status, plans } =
    asked?.position === position ? asked : { status: 'closed' as const, plans: [] };
  return { status, plans, focused, focus, request, close: () => setAsked(null) };
}
