import { Option } from 'commander';
import { LEARNABLE } from '../../bots/learnable';

export function learnableGame(): Option {
  const games = Object.keys(LEARNABLE);
  return new Option('--game <name>', 'the game').choices(games).default(games[0]);
}
