const COMMON = { players: 4, seed: 1, games: 300 };

/** The flags that `--benchmark` stands for. Papers cite these names: add to them, and change none. */
export const BENCHMARKS = {
  'pandemic-6': { ...COMMON, game: 'pandemic', epidemics: 6 },
  'strain-5': { ...COMMON, game: 'pandemic', epidemics: 5, brink: true, strain: true },
  'brink-7': { ...COMMON, game: 'pandemic', epidemics: 7, brink: true },
  'cure-introductory': { ...COMMON, game: 'the-cure', difficulty: 'introductory' },
  'cure-heroic': { ...COMMON, game: 'the-cure', difficulty: 'heroic' },
};

export type BenchmarkName = keyof typeof BENCHMARKS;
