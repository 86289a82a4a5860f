import type { Model, SearchSettings } from './search';

/** What training, calibration and the benchmark need from a game. */
export interface Learnable<State = unknown> {
  createModel(): Model<State>;
  /** The search that its `expert` plays with. */
  budget: number;
  settings?: Partial<SearchSettings>;
}

/** Each game keeps its weights in `bots/<game>/weights.generated.json`. */
export const LEARNABLE: Record<string, () => Promise<Learnable>> = {
  pandemic: async () => (await import('./pandemic/model')).learnable,
  'the-cure': async () => (await import('./the-cure/model')).learnable,
};
