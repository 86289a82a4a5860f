import type { Diagnostic } from './faults';
import { sameItems } from './lists';

/** Every random outcome belongs to a named queue, under which a record can list it. */
export interface Chance {
  shuffle<T>(queue: string, items: readonly T[]): T[];
  /** One of `options`, each entry equally likely. */
  pick<T>(queue: string, options: readonly T[]): T;
}

/** Outcomes by queue, in the order that they come up. */
export type Script = Record<string, unknown[]>;

/** A script, which never changes, and how far a match has read it. */
export interface ScriptCursor {
  script: Script;
  /** How many outcomes of each queue are used. */
  place: Record<string, number>;
}

/** The queue that is read once `queue` is used up. An outcome that cannot come up is drawn anew. */
export const ifPossibleQueue = (queue: string) => `${queue}?`;

export type ChanceListener = (queue: string, outcome: unknown) => void;

/** Why an outcome cannot come up. */
interface Mismatch {
  code: 'notThePile' | 'cannotComeUp';
  possible: readonly unknown[];
}

/** A script listed an outcome that could not have happened. */
export class ImpossibleChance extends Error {
  readonly diagnostic: Diagnostic;

  constructor(queue: string, listed: unknown, { code, possible }: Mismatch) {
    super(`chance.${queue} lists an outcome that cannot come up.`);
    const params = { listed: JSON.stringify(listed), possible: JSON.stringify(possible) };
    this.diagnostic = { code, params: { queue: `chance.${queue}`, ...params } };
  }
}

/** The part of boardgame.io's random plugin that we draw on. */
export interface Randomness {
  Shuffle<T>(items: T[]): T[];
  Die(sides: number): number;
}

/** Chance that reads on in `script` from `place`, which it moves, and then draws on `random`. */
export function createChance(
  random: Randomness,
  { script, place }: ScriptCursor,
  listener: ChanceListener,
): Chance {
  function read(queue: string): unknown {
    // A state in a database may lack `place`, but its script is empty.
    if (!script[queue]) return undefined;
    const index = place[queue] ?? 0;
    if (index < script[queue].length) place[queue] = index + 1;
    return script[queue][index];
  }

  function next<T>(queue: string, draw: () => T, fault: (listed: T) => Mismatch | false): T {
    const listed = read(queue) as T | undefined;
    const problem = listed !== undefined && fault(listed);
    if (problem) throw new ImpossibleChance(queue, listed, problem);
    const wished = listed ?? (read(ifPossibleQueue(queue)) as T | undefined);
    const outcome = wished === undefined || fault(wished) ? draw() : wished;
    listener(queue, outcome);
    return outcome;
  }

  return {
    shuffle: (queue, items) => [
      ...next(
        queue,
        () => random.Shuffle([...items]),
        (listed) => !sameItems(listed, items) && { code: 'notThePile', possible: items },
      ),
    ],
    pick: (queue, options) =>
      next(
        queue,
        () => options[random.Die(options.length) - 1],
        (listed) =>
          !options.includes(listed) && { code: 'cannotComeUp', possible: [...new Set(options)] },
      ),
  };
}
