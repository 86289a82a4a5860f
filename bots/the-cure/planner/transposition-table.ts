import { At, type Position } from '../model/position';

/** Several times what one call of the planner meets. */
const SLOTS = 1 << 14;
/** If the table ever fills up, an old position is forgotten. */
const MOST_PROBES = 64;

const words = new Int32Array(Math.ceil(At.Size / Int32Array.BYTES_PER_ELEMENT));
const bytes = new Uint8Array(words.buffer);
const HASHED_WORDS = Math.ceil(At.Deck / Int32Array.BYTES_PER_ELEMENT);

/** Hashes a position without its plan. Reading a copy by words is faster than reading its bytes. */
function hashOf(position: Position): number {
  bytes.set(position);
  bytes[At.PlanLength] = 0;
  let hash = 0;
  for (let index = 0; index < HASHED_WORDS; index++) {
    const word = Math.imul(words[index], 0xcc9e2d51);
    hash = Math.imul(hash ^ word ^ (word >>> 16), 0x2c1b3c6d);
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
    const hash = hashOf(position);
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
