import { useState } from 'react';
import type { Hint } from '../../../bots/types';
import type { GameTypes } from '../../games/core';
import type { BoardProps } from '../board';
import { useOnChange } from '../useOnChange';
import { botWorker } from './bot-worker';
import { roundChance } from './chance';
import { peopleAt, tasksKey, useAdvice } from './useAdvice';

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
  { view, seat, seats, journal }: Pick<BoardProps<T>, 'view' | 'seat' | 'seats' | 'journal'>,
): Hints<T> {
  const [isOpen, setOpen] = useState(false);
  const [focused, focus] = useState<number | null>(null);
  // Advice is for the seat and the position that it was asked in.
  const position = `${seat} after ${journal.at(-1)?.id}`;
  useOnChange(position, () => setOpen(false));

  const { status, found = [] } = useAdvice(isOpen ? tasksKey(view.talk) : null, async () => {
    const hints = await botWorker.call((bots) =>
      bots.findHints(game, view, seat!, peopleAt(seats)),
    );
    return hints.map((hint) => ({ ...hint, chance: roundChance(hint.chance) }) as Hint<T>);
  });
  useOnChange(status, () => focus(null));

  return {
    status,
    plans: found,
    focused,
    focus,
    request: () => setOpen(seat !== null),
    close: () => setOpen(false),
  };
}
