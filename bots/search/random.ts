const GOLDEN_RATIO = 0x9e3779b9;

/** Hashes two integers into one, to derive the seed of a game, a sample or a turn. */
export function mixSeeds(first: number, second: number): number {
  let bits = (Math.imul(first, GOLDEN_RATIO) + Math.imul(second ^ (second >>> 15), 0x2c1b3c6d)) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

const isPrime = (number: number) =>
  Array.from({ length: number - 2 }, (_, index) => index + 2).every(
    (factor) => number % factor > 0,
  );
const PRIMES = Array.from({ length: 320 }, (_, index) => index + 2).filter(isPrime);

/** Irrational steps round the 32-bit circle. The multiples of each cover it evenly, and apart from the others'. */
const STEPS = Int32Array.from({ length: 64 }, (_, index) =>
  // Both games settle most by their second number, which gets the evenest step.
  index === 1 ? GOLDEN_RATIO : (Math.sqrt(PRIMES[index]) % 1) * 2 ** 32,
);

/** The sfc32 generator. Unlike a library's, it reseeds without allocating, as search does each turn. */
export class Random {
  private readonly words = new Int32Array(4);
  private sample = 0;
  private drawn = 0;

  constructor(seed = 0) {
    this.reseed(seed);
  }

  /**
   * Each `sample` of one seed is random by itself, but together they cover the outcomes evenly, so
   * their mean settles far sooner than that of unrelated seeds (randomized quasi-Monte Carlo).
   */
  reseed(seed: number, sample = 0): void {
    for (let word = 0; word < 4; word++) this.words[word] = mixSeeds(seed, word + 1);
    this.sample = sample;
    this.drawn = 0;
  }

  /** 32 random bits that all samples of a seed share. */
  salt(): number {
    const { words } = this;
    const b = words[1];
    const c = words[2];
    const result = (words[0] + b + words[3]++) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + result;
    this.drawn = (this.drawn + 1) & 63;
    return result;
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    const step = STEPS[this.drawn];
    return (this.salt() + Math.imul(this.sample, step)) | 0;
  }

  /** What to sort `item` by, for a shuffle that `salt` names. It draws nothing. */
  sortKey(salt: number, item: number): number {
    return (mixSeeds(salt, item) + Math.imul(this.sample, STEPS[(item + 8) & 63])) | 0;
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
