import { BotUnavailable } from '../../../bots/runner';
import { botWorker } from '../../ui/team/bot-worker';
import type { Think } from './local-bots';

/** Loads the bots in a step of its own, since a dropped connection must not cost one its turn. */
export const thinkInWorker: Think = async (question) => {
  try {
    await botWorker.call((bots) => bots.load(question.game));
  } catch (cause) {
    throw new BotUnavailable('The bots could not be loaded.', { cause });
  }
  return botWorker.call((bots) => bots.answer(question));
};
