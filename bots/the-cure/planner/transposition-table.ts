import { At, type Position } from '../model/position';

/** Several times what one call of the planner meets. */
const SLOTS = 1 << 14;
/** If the table ever fills up, an old position is forgotten. */
const MOST_PROBES = 64;

/** Mixes the bytes from `first` up to `end` into `hash`. It may read two more, which no plan changes. */
function hashOf(position: Position, first: number, end: number, hash: number): number {
  for (let at = first; at < end; at += 3) {
    const word = position[at] | (position[at + 1] << 8) | (position[at + 2] << 16);
    hash = Math.imul(hash ^ word, 0x2c1b3c6d);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** The positions that one call of the planner has met, each with a value. */
export class TranspositionTable {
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
    const hash = hashOf(position, At.Ready, At.Role, hashOf(position, At.Cells, At.Seats, 0));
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

  /** The value of the position that was looked up last. */
  get value(): number {
    return this.values[this.slot];
  }

  set value(value: number) {
    this.values[this.slot] = value;
  }
}
