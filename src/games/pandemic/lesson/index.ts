import type { Lesson } from '../../core/lesson';
import type { Pandemic } from '../rules';
import record from './record.json';

export const lesson: Lesson<Pandemic> = {
  record,
  steps: [
    { id: 'goal', moves: 0, topic: 'goal' },
    { id: 'pieces', moves: 0, topic: 'signs' },
    { id: 'losing', moves: 0, topic: 'goal' },
    { id: 'drive', moves: 1, topic: 'travel' },
    { id: 'treat', moves: 1, topic: 'actions' },
    { id: 'meet', moves: 1, topic: 'cures' },
    { id: 'share', moves: 1, topic: 'sharing' },
    { id: 'draw', moves: 1, topic: 'turn' },
    { id: 'discard', moves: 1, topic: 'cards' },
    { id: 'infection', moves: 0, topic: 'infection', lookAt: 'bogota' },
    { id: 'teammate', moves: 4, topic: 'roles', lookAt: 'madrid' },
    { id: 'teammateDraws', moves: 1, topic: 'cards', lookAt: 'cairo' },
    { id: 'epidemic', moves: 0, topic: 'epidemics', lookAt: 'baghdad' },
    { id: 'reshuffle', moves: 3, topic: 'epidemics', lookAt: 'baghdad' },
    { id: 'outbreak', moves: 0, topic: 'outbreaks', lookAt: 'baghdad' },
    { id: 'route', moves: 2, topic: 'travel' },
    { id: 'cure', moves: 1, topic: 'cures' },
    { id: 'fly', moves: 1, topic: 'travel' },
    { id: 'drawAgain', moves: 4, topic: 'cures' },
    { id: 'cleanUp', moves: 8, topic: 'actions', lookAt: 'baghdad' },
    { id: 'lastCard', moves: 2, topic: 'sharing' },
    { id: 'event', moves: 1, topic: 'events', lookAt: 'cairo' },
    { id: 'asking', moves: 0, topic: 'events' },
    { id: 'lastCure', moves: 1, topic: 'cures' },
    { id: 'won', moves: 0, topic: 'goal' },
  ],
  gist: (move) => (move.name === 'cure' ? { ...move, cards: move.cards.toSorted() } : move),
};
