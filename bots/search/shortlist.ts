import type { Model, PlanSink } from './model';

const MOST_PLANS_IN_SIMULATION = 4;

/** The best plans offered so far, best first, in slots that are allocated once. */
export class Shortlist<State> implements PlanSink<State> {
  readonly states: State[];
  readonly logits: Float64Array;
  size = 0;

  constructor(
    private readonly model: Pick<Model<State>, 'createState' | 'copy'>,
    private readonly capacity: number,
    readonly isRealChoice = capacity > MOST_PLANS_IN_SIMULATION,
  ) {
    this.states = Array.from({ length: capacity }, () => model.createState());
    this.logits = new Float64Array(capacity);
  }

  /** The slots in use, which the next `offer` may overwrite. */
  get kept(): State[] {
    return this.states.slice(0, this.size);
  }

  clear(): void {
    this.size = 0;
  }

  /** Of equal plans, the one offered first stays ahead. */
  offer(after: State, logit: number): void {
    const { states, logits } = this;
    if (this.size < this.capacity) this.size++;
    else if (logit <= logits[this.size - 1]) return;

    let rank = this.size - 1;
    const slot = states[rank];
    for (; rank > 0 && logits[rank - 1] < logit; rank--) {
      states[rank] = states[rank - 1];
      logits[rank] = logits[rank - 1];
    }
    this.model.copy(after, slot);
    states[rank] = slot;
    logits[rank] = logit;
  }
}
