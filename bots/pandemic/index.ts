import type { Pandemic } from '../../src/games/pandemic/rules';
import type { GameBots } from '../types';
import { automaticMove } from './automatic-move';

export const pandemicBots: GameBots<Pandemic> = {
  automaticMove,
  endTurn: { name: 'endActions' },
  arenaFlags: [{ usage: '--epidemics <count>', help: '4, 5 or 6', isNumber: true }],
  loadAi: async () => (await import('./ai')).ai,
  loadLearnable: async () => (await import('./model')).learnable,
};
