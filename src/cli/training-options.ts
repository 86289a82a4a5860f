import { Option } from 'commander';
import { GAME_BOTS } from '../../bots';

export function learnableGame(): Option {
  const games = Object.keys(GAME_BOTS);
  return new Option('--game <name>', 'the game').choices(games).default(games[0]);
}
