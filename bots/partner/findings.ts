// What the checker counts, in one game or in many.

export const FAULTS = {
  brokenPromise: 'Promises broken in silence',
  brokenPlan: 'Parts of the plan broken in silence',
  stale: 'Stale tasks on show',
  conflict: 'Conflicts between bots’ intentions',
  untrue: 'Untrue statements',
  unexplained: 'Deeds that matter with no reason',
};
export type FaultKind = keyof typeof FAULTS;

export const STATEMENTS = [
  'deeds',
  'reasons',
  'answers',
  'intentions',
  'endings',
  'suggestions',
] as const;
export type StatementKind = (typeof STATEMENTS)[number];

/** How agreements ended. `calledOff` counts by cause. `open`: the game ended first. */
export interface Outcomes {
  happened: number;
  calledOff: Record<string, number>;
  neither: number;
  open: number;
}

export interface Fault {
  kind: FaultKind;
  turn: number;
  text: string;
}

export interface Counts {
  faults: Record<FaultKind, number>;
  statements: Record<StatementKind, { said: number; untrue: number }>;
  /** The bots' answers, by verdict. */
  verdicts: Record<string, number>;
  promises: Outcomes;
  /** Meetings and hand-overs that were promised or in the plan. */
  meetings: Outcomes;
}

export interface Findings {
  counts: Counts;
  faults: Fault[];
}

const eachOf = <Key extends string, Value>(keys: readonly Key[], create: () => Value) =>
  Object.fromEntries(keys.map((key) => [key, create()])) as Record<Key, Value>;

const noOutcomes = (): Outcomes => ({ happened: 0, calledOff: {}, neither: 0, open: 0 });

export const noCounts = (): Counts => ({
  faults: eachOf(Object.keys(FAULTS) as FaultKind[], () => 0),
  statements: eachOf(STATEMENTS, () => ({ said: 0, untrue: 0 })),
  verdicts: {},
  promises: noOutcomes(),
  meetings: noOutcomes(),
});

export function countOne(counts: Record<string, number>, key: string): void {
  counts[key] = (counts[key] ?? 0) + 1;
}

/** Adds the numbers of `more` to those of `total`, at any depth. */
export function addCounts<Tree extends object>(total: Tree, more: Tree): Tree {
  for (const [key, value] of Object.entries(more)) {
    const sum = Reflect.get(total, key) as never;
    Reflect.set(total, key, typeof value === 'number' ? (sum ?? 0) + value : addCounts(sum, value));
  }
  return total;
}
