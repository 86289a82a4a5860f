import { useState } from 'react';
import type { Hint } from '../../../bots/types';
import type { GameTypes } from '../../games/core';
import type { BoardProps } from '../board';
import { roundChance } from './chance';
import { botWorker } from './bot-worker';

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

/** The best plans for this seat, worked out in the browser from its own view. */
export function useHints<T extends GameTypes>(
  game: string,
  { view, seat, journal }: Pick<BoardProps<T>, 'view' | 'seat' | 'journal'>,
): Hints<T> {
  type Asked = Pick<Hints<T>, 'status' | 'plans'> & { position: string };
  const position = `${seat} after ${journal.at(-1)?.id}`;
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
      const found = await botWorker.call((bots) => bots.findHints(game, view, seat, [seat]));
      const plans = found.map(({ moves, chance }) => ({ moves, chance: roundChance(chance) }));
      settle({ status: 'ready', plans: plans as Hint<T>[] });
    } catch (error) {
      console.error(error);
      settle({ status: 'failed' });
    }
  }

  // Advice is for the seat and the position that it was asked in.
  const { status, plans } =
    asked?.position === position ? asked : { status: 'closed' as const, plans: [] };
  return { status, plans, focused, focus, request, close: () => setAsked(null) };
}
