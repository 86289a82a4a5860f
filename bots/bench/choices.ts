import { createHash } from 'node:crypto';
import { Piscina } from 'piscina';
import { Match, seatCountsFor, type GameDescriptor } from '../../src/games/core';
import { playMatch, PolicyBot, type AsyncPolicy } from '../runner';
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
  const seats = seatCountsFor(rules, rules.options.parse({})).at(-1);
  const hash = createHash('sha256');
  let peak = before;
  let asked = 0;
  const policy: AsyncPolicy = async (view, seat) => {
    const seed = ++asked;
    const moves = await pool.run({ game: rules.name, level: BOT_LEVELS[0], seat, view, seed });
    peak = Math.max(peak, process.memoryUsage.rss());
    return moves;
  };
  try {
    for (let deal = 0; asked <= QUESTIONS; deal = asked + 1) {
      const setup = { seats, setupData: { randomRoles: true } };
      const match = new Match(rules, { ...setup, seed: `bench-${deal}` });
      const bots = match.G.players.map(() => new PolicyBot({ rules, policy }));
      await playMatch(match, bots, {
        // The signature is of JSON with the name first.
        onMove: (_seat, { name, ...args }) => hash.update(JSON.stringify({ name, ...args })),
        // One more question shows that the last answer has been played out.
        until: () => asked > QUESTIONS,
        skipsAutomaticMoves: true,
      });
    }
  } finally {
    await pool.destroy();
  }
  return {
    signature: hash.digest('hex').slice(0, 12),
    workerMb: Math.round((peak - before) / BYTES_IN_MB),
  };
}
