import { At, type State } from './state';

/** Several times what one call of the planner meets. */
const SLOTS = 1 << 13;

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
  isNew(s: State): boolean {
    let hash = 0;
    for (let at = 0; at < At.Fixed; at += 3) {
      hash = Math.imul(hash ^ (s[at] | (s[at + 1] << 8) | (s[at + 2] << 16)), 0x2c1b3c6d);
      hash ^= hash >>> 15;
    }
    let slot = hash & (SLOTS - 1);
    while (this.calls[slot] === this.call && this.hashes[slot] !== hash) slot = (slot + 1) % SLOTS;
    this.slot = slot;
    if (this.calls[slot] === this.call) return false;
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
