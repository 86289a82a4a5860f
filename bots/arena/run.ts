import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Piscina } from 'piscina';
import type { GameSpec, GameResult } from './play-game';
import { tally, type Standings } from './standings';

export interface Tournament extends Omit<GameSpec, 'keepRecord'> {
  games: number;
  jobs: number;
  recordsFolder?: string;
  /** The bundled `worker.ts`. */
  workerFile: URL;
  /** Games count from 1. */
  onGame(played: GameResult, game: number): void;
}

/** Each game has a seed of its own, so the result does not depend on `jobs`. */
export async function runTournament(tournament: Tournament): Promise<Standings> {
  const { games, jobs, recordsFolder, workerFile, onGame, ...spec } = tournament;
  if (recordsFolder) await mkdir(recordsFolder, { recursive: true });
  const threads = Math.min(jobs, games);
  const pool = new Piscina<GameSpec, GameResult>({
    filename: workerFile.href,
    minThreads: threads,
    maxThreads: threads,
  });

  async function play(_: unknown, index: number): Promise<GameResult> {
    const seed = `arena-${spec.seed}-${index}`;
    const { record, ...played } = await pool
      .run({ ...spec, seed, keepRecord: !!recordsFolder })
      .catch((error: Error) => {
        throw new Error(`Game ${index + 1}: ${error.message}`);
      });
    if (recordsFolder) {
      const number = String(index + 1).padStart(String(games).length, '0');
      await writeFile(join(recordsFolder, `game-${number}.json`), `${JSON.stringify(record)}\n`);
    }
    onGame(played, index + 1);
    return played;
  }

  try {
    return tally(await Promise.all(Array.from({ length: games }, play)));
  } finally {
    await pool.destroy();
  }
}
