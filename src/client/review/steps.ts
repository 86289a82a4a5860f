import type { Playthrough } from '../../records';

type Steps = Pick<Playthrough, 'turns' | 'journal'>;

/** The index of the turn in which the position after `at` moves lies. */
export const turnAt = ({ turns }: Pick<Steps, 'turns'>, at: number): number =>
  turns.findLastIndex(({ from }) => from <= at);

/** Where each step leads from the position after `at` moves. */
export const STEPS = {
  start: () => 0,
  previousTurn: ({ turns }, at) => turns.findLast(({ from }) => from < at)?.from ?? 0,
  previousMove: (_, at) => Math.max(0, at - 1),
  nextMove: ({ journal }, at) => Math.min(journal.length, at + 1),
  nextTurn: ({ turns, journal }, at) => turns.find(({ from }) => from > at)?.from ?? journal.length,
  end: ({ journal }) => journal.length,
} satisfies Record<string, (playthrough: Steps, at: number) => number>;

export type Step = keyof typeof STEPS;

type Keystroke = Pick<KeyboardEvent, 'key' | 'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey'>;

export function stepForKey({ key, shiftKey, altKey, ctrlKey, metaKey }: Keystroke): Step | null {
  if (altKey || ctrlKey || metaKey) return null;
  const steps: Record<string, Step> = {
    ArrowLeft: shiftKey ? 'previousTurn' : 'previousMove',
    ArrowRight: shiftKey ? 'nextTurn' : 'nextMove',
    Home: 'start',
    End: 'end',
  };
  return steps[key] ?? null;
}
