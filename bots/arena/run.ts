import { Piscina } from 'piscina';
import { CpuMeter } from './cpu-meter';
import type { GameResult, GameSpec } from './play-game';

/** Who plays the deals. */
export interface Side extends Pick<GameSpec, 'bots' | 'budget'> {
  /** The flag that names it. */
  name: 'bot' | 'versus';
}

/** What decides the deals. */
export interface Deals extends Pick<GameSpec, 'game' | 'options' | 'roles'> {
  players: number;
  seed: number;
  games: number;
}

export interface Tournament extends Pick<GameSpec, 'keepRecord' | 'partner' | 'printsTalk'> {
  deals: Deals;
  sides: Side[];
  jobs: number;
  /** The bundled `worker.ts`. */
  workerFile: URL;
}

export interface PlayedGame extends GameResult {
  cpuMs: number;
}

/** Games count from 1. */
export const seedOf = ({ seed }: Deals, number: number) => `arena-${seed}-${number - 1}`;

/** Works on the numbers from 1 to `count`, `lanes` at a time. Results and errors come in order. */
async function* inOrder<Result>(
  count: number,
  lanes: number,
  work: (number: number) => Promise<Result>,
) {
  const results = new Map<number, Promise<Result>>();
  let next = 1;
  async function runLane(): Promise<void> {
    while (next <= count) {
      const result = work(next);
      results.set(next++, result);
      try {
        await result;
      } catch {
        next = Infinity;
      }
    }
  }
  try {
    for (let lane = 0; lane < lanes; lane++) void runLane();
    for (let number = 1; number <= count; number++) {
      yield await results.get(number)!;
      results.delete(number);
    }
  } finally {
    next = Infinity;
  }
}

/**
 * Gives each deal's games, one for each side. Each deal has a seed of its own, and they come in
 * order, so nothing that follows from them depends on `jobs`.
 */
export async function* playDeals({ deals, sides, jobs, workerFile, ...manner }: Tournament) {
  const { game, options, roles, games } = deals;
  const threads = Math.min(jobs, games);
  const pool = new Piscina<GameSpec, GameResult>({
    filename: workerFile.href,
    minThreads: threads,
    maxThreads: threads,
  });
  const meter = new CpuMeter();

  async function playDeal(number: number) {
    const played: PlayedGame[] = [];
    for (const { bots, budget } of sides) {
      const stopMeter = meter.start();
      const result = await pool
        .run({ game, options, roles, seed: seedOf(deals, number), bots, budget, ...manner })
        .catch((error: Error) => {
          throw new Error(`Game ${number}: ${error.message}`);
        });
      played.push({ ...result, cpuMs: stopMeter() });
    }
    return { number, played };
  }

  try {
    yield* inOrder(games, threads, playDeal);
  } finally {
    await pool.destroy();
  }
}
