import { At, createPosition, type Position } from '../model/layout';

/** Summing the same terms in another order can move a score by about this much. */
const ROUNDING = 1e-9;

/** The best positions offered so far, best first. The same position by another path is dropped. */
export class Beam {
  readonly positions: Position[];
  readonly scores: Float64Array;
  size = 0;
  private width = 0;

  constructor(widest: number) {
    this.positions = Array.from({ length: widest }, createPosition);
    this.scores = new Float64Array(widest);
  }

  reset(width: number): void {
    this.size = 0;
    this.width = Math.min(width, this.positions.length);
  }

  offer(position: Position, score: number): void {
    const { positions, scores } = this;
    if (this.size === this.width && score <= scores[this.size - 1]) return;

    const pawn = At.Pawn + position[At.Current];
    let rank = this.size;
    while (rank > 0 && scores[rank - 1] < score - ROUNDING) rank--;
    for (let tie = rank - 1; tie >= 0 && scores[tie] < score + ROUNDING; tie--) {
      if (positions[tie][pawn] === position[pawn]) return;
    }
    if (rank === this.width) return;

    if (this.size < this.width) this.size++;
    const slot = positions[this.size - 1];
    for (let moved = this.size - 1; moved > rank; moved--) {
      positions[moved] = positions[moved - 1];
      scores[moved] = scores[moved - 1];
    }
    slot.set(position);
    positions[rank] = slot;
    scores[rank] = score;
  }
}
