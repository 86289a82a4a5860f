import type { Pandemic } from '../../src/games/pandemic/rules';
import type { GameBots } from '../types';
import { weighChoices } from './policy/decide';
import { quickMind } from './policy/quick';

export const pandemicBots: GameBots<Pandemic> = {
  game: 'pandemic',
  policy() {
    const mind = quickMind();
    return (view, seat, thinking) =>
      view.step === 'consent'
        ? [{ name: 'accept' }]
        : weighChoices(mind, { view, seat, thinking })[0].moves;
  },
};
