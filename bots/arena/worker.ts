// The entry point of the arena's threads. The browser plays games too, but has no files to load.
import { PolicyBot } from '../runner';
import { createBot, BUILT_IN_BOTS } from './create-bot';
import { loadOwnBot } from './own-bot';
import playGame, { type GameSpec } from './play-game';

const createAnyBot: typeof createBot = async (game, name, options) => {
  if (BUILT_IN_BOTS.includes(name)) return createBot(game, name, options);
  const { rules } = game;
  return new PolicyBot({ rules, policy: await loadOwnBot(name, rules), ...options });
};

const flush = (stream: NodeJS.WriteStream) =>
  stream.writableLength > 0 && new Promise((resolve) => stream.write('', resolve));

export default (spec: GameSpec) =>
  // A thread's output is queued, so what a bot has printed would be lost when the pool ends.
  playGame(spec, createAnyBot).finally(() =>
    Promise.all([process.stdout, process.stderr].map(flush)),
  );
