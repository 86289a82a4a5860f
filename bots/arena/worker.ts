// The entry point of the arena's threads. The browser plays games too, but has no files to load.
import { SeatBot } from '../seat-bot';
import { createBot, ENTRANTS } from './entrants';
import { loadOwnBot } from './own-bot';
import playGame, { type Fixture } from './play-game';

const createAnyBot: typeof createBot = async (game, entrant, options) => {
  if (ENTRANTS.includes(entrant)) return createBot(game, entrant, options);
  const { rules } = game;
  return new SeatBot({ rules, policy: await loadOwnBot(entrant, rules), ...options });
};

const flush = (stream: NodeJS.WriteStream) =>
  stream.writableLength > 0 && new Promise((resolve) => stream.write('', resolve));

export default (fixture: Fixture) =>
  // A thread's output is queued, so what a bot has printed would be lost when the pool ends.
  playGame(fixture, createAnyBot).finally(() =>
    Promise.all([process.stdout, process.stderr].map(flush)),
  );
