import { At, type Position } from '../model/position';

/** Several times what one call of the planner meets. */
const SLOTS = 1 << 14;
/** If the table ever fills up, an old position is forgotten. */
const MOST_PROBES = 64;

/** The positions that one call of the planner has met, each with a number. */
export class Memo {
  private readonly hashes = new Int32Array(SLOTS);
  private readonly calls = new Int32Array(SLOTS);
  private readonly values = new Float64Array(SLOTS);
  private call = 1;
  private slot = 0;

  clear(): void {
    this.call++;
  }

  /** Looks a position up, and remembers it from now on. */
  isNew(position: Position): boolean {
    let hash = 0;
    for (let at = 0; at < At.Fixed; at += 3) {
      hash = Math.imul(
        hash ^ (position[at] | (position[at + 1] << 8) | (position[at + 2] << 16)),
        0x2c1b3c6d,
      );
      hash ^= hash >>> 15;
    }
    let slot = hash & (SLOTS - 1);
    for (let probes = 0; probes < MOST_PROBES && this.calls[slot] === this.call; probes++) {
      this.slot = slot;
      if (this.hashes[slot] === hash) return false;
      slot = (slot + 1) % SLOTS;
    }
    this.slot = slot;
    this.calls[slot] = this.call;
    this.hashes[slot] = hash;
    return true;
  }

  /** The number of the position that was looked up last. */
  get value(): number {
    return this.values[this.slot];
  }

  set value(value: number) {
    this.values[this.slot] = value;
  }
}
