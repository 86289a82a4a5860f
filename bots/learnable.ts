import type { Model, SearchSettings } from './search';

/** What training, calibration and the benchmark need from a game. */
export interface Learnable<State = unknown> {
  createModel(): Model<State>;
  /** For the benchmark: makes each move that a plan may start with, on a copy, and counts them. */
  tryEveryMove(decision: State): number;
  /** The search that its `expert` plays with. */
  budget: number;
  settings?: Partial<SearchSettings>;
}

/** Each game keeps its weights in `bots/<game>/weights.generated.json`. */
export const LEARNABLE: Record<string, () => Promise<Learnable>> = {
  pandemic: async () => (await import('./pandemic/model')).learnable,
  'the-cure': async () => (await import('./the-cure/model')).learnable,
};
