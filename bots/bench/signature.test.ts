import { pathToFileURL } from 'node:url';
import { GAMES } from '../../src/games';
import { observeChoices } from './choices';

/** As `npm run bench` prints them. Only new weights, settings or ways to play may change one. */
const SIGNATURES = { pandemic: 'ff83cded5fca', 'the-cure': 'c510d84eddb5' };

test.each(GAMES)('the bots of $rules.name choose as recorded', async (game) => {
  const { signature } = await observeChoices(game, pathToFileURL('dist/node/bot-worker.js'));
  expect(signature).toBe(SIGNATURES[game.rules.name]);
});
