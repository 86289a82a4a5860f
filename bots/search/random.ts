const GOLDEN_RATIO = 0x9e3779b9;

/** Hashes two integers into one, to derive the seed of a game, a sample or a turn. */
export function mixSeeds(first: number, second: number): number {
  let bits = (Math.imul(first, GOLDEN_RATIO) + Math.imul(second ^ (second >>> 15), 0x2c1b3c6d)) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** The sfc32 generator. Unlike a library's, it reseeds without allocating, as search does each turn. */
export class Random {
  private readonly words = new Int32Array(4);

  constructor(seed = 0) {
    this.reseed(seed);
  }

  reseed(seed: number): void {
    for (let word = 0; word < 4; word++) this.words[word] = mixSeeds(seed, word + 1);
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    const { words } = this;
    const b = words[1];
    const c = words[2];
    const result = (words[0] + b + words[3]++) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + result;
    return result;
  }

  /** At least 0 and less than 1. */
  fraction(): number {
    return (this.bits() >>> 8) / 0x1000000;
  }

  /** An integer from 0 to `count - 1`. It always uses one draw. */
  below(count: number): number {
    return (this.fraction() * count) | 0;
  }
}
