import type { GameTypes } from './types';

/** A step's words are `step.<id>.title`, `.text` and, if it has moves, `.task`, in `<game>/lesson`. */
export interface LessonStep {
  id: string;
  /** How many of the record's moves it takes. With none, the learner only reads. */
  moves: number;
  /** Where the rules open during this step. */
  topic: string;
  /** The place that its words speak of, for a screen too small to show the whole board. */
  lookAt?: string;
}

/** A guided game. The learner has seat 0, and the last step has no moves. */
export interface Lesson<T extends GameTypes = GameTypes> {
  /** As in a file: see docs/records.md. */
  record: object;
  steps: LessonStep[];
  /** What matters of a move. Moves with equal gists may stand in for each other. */
  gist(move: T['move'], view: T['view']): object;
}
