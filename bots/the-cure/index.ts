import type { TheCure } from '../../src/games/the-cure/rules';
import type { GameBots } from '../types';
import { automaticMove, explainAutomatic } from './automatic-move';

export const theCureBots: GameBots<TheCure> = {
  automaticMove,
  explainAutomatic,
  endTurn: { name: 'endTurn' },
  arenaFlags: [{ usage: '--difficulty <level>', help: 'introductory, standard or heroic' }],
  progress: ({ cured, outbreaks }) => ({ cures: cured.length, outbreaks }),
  loadAi: async () => (await import('./ai')).ai,
  loadLearnable: async () => (await import('./model')).learnable,
  loadPartner: async () => (await import('./partner')).partner,
};
