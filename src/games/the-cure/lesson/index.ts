import type { Lesson } from '../../core/lesson';
import type { TheCure } from '../rules';
import record from './record.json';

export const lesson: Lesson<TheCure> = {
  record,
  steps: [
    { id: 'goal', moves: 0, topic: 'goal' },
    { id: 'losing', moves: 0, topic: 'goal' },
    { id: 'roll', moves: 1, topic: 'act' },
    { id: 'sail', moves: 1, topic: 'act' },
    { id: 'treat', moves: 1, topic: 'act' },
    { id: 'sample', moves: 1, topic: 'samples' },
    { id: 'reroll', moves: 1, topic: 'act' },
    { id: 'biohazard', moves: 0, topic: 'biohazards' },
    { id: 'center', moves: 1, topic: 'act' },
    { id: 'give', moves: 1, topic: 'give' },
    { id: 'infect', moves: 1, topic: 'infect' },
    { id: 'teammate', moves: 1, topic: 'infect', lookAt: '6' },
    { id: 'epidemic', moves: 0, topic: 'epidemics', lookAt: 'center' },
    { id: 'teammateCures', moves: 3, topic: 'cure', lookAt: '2' },
    { id: 'cured', moves: 1, topic: 'cure' },
    { id: 'outbreak', moves: 0, topic: 'outbreaks', lookAt: '6' },
    { id: 'rollAgain', moves: 1, topic: 'samples' },
    { id: 'fly', moves: 1, topic: 'act' },
    { id: 'treatTwice', moves: 2, topic: 'act' },
    { id: 'sampleTwice', moves: 2, topic: 'samples' },
    { id: 'cure', moves: 1, topic: 'cure' },
    { id: 'event', moves: 1, topic: 'events' },
    { id: 'won', moves: 0, topic: 'goal' },
  ],
  // A die is as good as any other that shows the same face.
  gist(move, { dice }) {
    if (move.name === 'reroll') {
      return { ...move, dice: move.dice.map((die) => dice[die].face).sort() };
    }
    return 'die' in move && move.die !== undefined ? { ...move, die: dice[move.die].face } : move;
  },
};
