import { MessageChannel } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { AgentPool } from './agents/agent-pool';
import { isAgent } from './agents/protocol';
import { CpuMeter } from './cpu-meter';
import type { GameResult, GameSpec } from './play-game';
import type { Task } from './worker';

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
  /** The seconds that an outside agent may take for one decision. */
  agentTimeout: number;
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
  work: (number: number, lane: number) => Promise<Result>,
) {
  const results = new Map<number, Promise<Result>>();
  let next = 1;
  async function runLane(lane: number): Promise<void> {
    while (next <= count) {
      const result = work(next, lane);
      results.set(next++, result);
      try {
        await result;
      } catch {
        next = Infinity;
      }
    }
  }
  try {
    for (let lane = 0; lane < lanes; lane++) void runLane(lane);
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
export async function* playDeals(tournament: Tournament) {
  const { deals, sides, jobs, agentTimeout, workerFile, ...manner } = tournament;
  const { game, options, roles, games } = deals;
  const threads = Math.min(jobs, games);
  const pool = new Piscina<Task, GameResult>({
    filename: workerFile.href,
    minThreads: threads,
    maxThreads: threads,
  });
  const agents = new AgentPool(agentTimeout);
  const meter = new CpuMeter();

  async function play({ name, bots, budget }: Side, number: number, lane: number) {
    const channel = bots.some(isAgent) ? new MessageChannel() : undefined;
    if (channel) agents.serve(`${lane}/${name}`, bots, channel.port1);
    const [seed, port] = [seedOf(deals, number), channel?.port2];
    const task = { game, options, roles, number, seed, bots, budget, port, ...manner };
    const stopMeter = meter.start();
    try {
      const result = await pool.run(task, { transferList: port && [port] });
      return { ...result, cpuMs: stopMeter() };
    } catch (error) {
      throw new Error(`Game ${number}: ${(error as Error).message}`, { cause: error });
    } finally {
      channel?.port1.close();
    }
  }

  async function playDeal(number: number, lane: number) {
    const played: PlayedGame[] = [];
    for (const side of sides) played.push(await play(side, number, lane));
    return { number, played };
  }

  try {
    yield* inOrder(games, threads, playDeal);
  } finally {
    await pool.destroy();
    await agents.close();
  }
}
