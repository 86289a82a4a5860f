import { At, type Position } from '../model/position';

/** Several times what one call of the planner meets. */
const SLOTS = 1 << 14;
/** If the table ever fills up, an old position is forgotten. */
const MOST_PROBES = 64;

/** Mixes into `hash` the words that hold the bytes from `first` up to `end`. */
function mix(hash: number, words: Int32Array, first: number, end: number): number {
  for (let index = first >> 2; index << 2 < end; index++) {
    const word = Math.imul(words[index], 0xcc9e2d51);
    hash = Math.imul(hash ^ word ^ (word >>> 16), 0x2c1b3c6d);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** The positions that one call of the planner has met, each with a value. */
export class TranspositionTable {
  private readonly words = new Int32Array(Math.ceil(At.Size / Int32Array.BYTES_PER_ELEMENT));
  /** The position that `isNew` looks up. The table owns it, so that it can be hashed by words. */
  readonly key: Position = new Uint8Array(this.words.buffer, 0, At.Size);
  private readonly hashes = new Int32Array(SLOTS);
  private readonly calls = new Int32Array(SLOTS);
  private readonly values = new Float64Array(SLOTS);
  private call = 1;
  private slot = 0;

  clear(): void {
    this.call++;
  }

  /** Looks `key` up, and remembers it from now on. */
  isNew(): boolean {
    // The plan is left out, and so are the fields from `Seats` to it, which tell no two plans apart.
    const hash = mix(mix(0, this.words, At.Cells, At.Seats), this.words, At.Role, At.Deck);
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
