import type { Pandemic } from '../../src/games/pandemic/rules';
import type { GameBots } from '../types';
import { automaticMove } from './automatic-move';

export const pandemicBots: GameBots<Pandemic> = {
  automaticMove,
  endTurn: { name: 'endActions' },
  arenaFlags: [
    { usage: '--epidemics <count>', help: '4, 5, 6 or 7', isNumber: true },
    { usage: '--edition <number>', help: '1 or 2', isNumber: true },
    { usage: '--open-hands', help: 'all see every hand (the default with 4 epidemics)' },
    { usage: '--no-open-hands', help: 'hands are hidden (the default with more)' },
    { usage: '--brink', help: "On the Brink's roles and events, and a fifth seat" },
    { usage: '--strain', help: 'the Virulent Strain challenge' },
    { usage: '--mutation', help: 'the Mutation challenge' },
  ],
  progress: ({ cures, outbreaks }) => ({ cures: Object.keys(cures).length, outbreaks }),
  loadAi: async () => (await import('./ai')).ai,
  loadLearnable: async () => (await import('./model')).learnable,
  loadPartner: async () => (await import('./partner')).partner,
};
