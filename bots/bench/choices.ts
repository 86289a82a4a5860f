import { createHash } from 'node:crypto';
import { Piscina } from 'piscina';
import { Match, type GameDescriptor } from '../../src/games/core';
import { BOT_LEVELS, type BotAnswer, type BotQuestion } from '../types';

const QUESTIONS = 40;
const BYTES_IN_MB = 2 ** 20;

/**
 * Lets the default bot play on fixed seeds, in a thread as the server would run it. The memory is
 * how far this process grew meanwhile, so call it before anything else has made room in it.
 */
export async function observeChoices({ rules }: GameDescriptor, botWorker: URL) {
  const before = process.memoryUsage.rss();
  const pool = new Piscina<BotQuestion, BotAnswer>({
    filename: botWorker.href,
    minThreads: 1,
    maxThreads: 1,
  });
  const deal = (seed: number) =>
    new Match(rules, {
      seats: rules.seats.max,
      setupData: { randomRoles: true },
      seed: `bench-${seed}`,
    });
  const hash = createHash('sha256');
  let peak = before;
  let match = deal(0);
  try {
    for (let seed = 1; seed <= QUESTIONS; seed++) {
      if (match.G.result) match = deal(seed);
      const [seat] = match.waitingFor;
      const view = match.view(seat);
      const moves = await pool.run({ game: rules.name, level: BOT_LEVELS[0], seat, view, seed });
      peak = Math.max(peak, process.memoryUsage.rss());
      for (const move of moves) {
        // The rest of a plan lapses when the game turns to another seat, such as for consent.
        if (!match.waitingFor.includes(seat)) break;
        const refusal = match.play(seat, move);
        if (refusal) throw new Error(`The bot's ${move.name} was refused as ${refusal.code}.`);
        hash.update(JSON.stringify(move));
      }
    }
  } finally {
    await pool.destroy();
  }
  return {
    signature: hash.digest('hex').slice(0, 12),
    workerMb: Math.round((peak - before) / BYTES_IN_MB),
  };
}
