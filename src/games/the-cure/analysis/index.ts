import { z } from 'zod';
import { hiddenAmong, type AnalysisRules } from '../../core/analysis';
import { reportFaults } from '../../core/faults';
import { positionFaults } from '../position-faults';
import { positionSchema, toState } from '../record';
import { FACE_UP_EVENTS, setOf, type TheCure } from '../rules';
import { blank, setupOf, setupSchema } from './setup';

const startSchema = z.object({ position: positionSchema });

export const theCureAnalysis: AnalysisRules<TheCure> = {
  setup: setupSchema,
  blank,
  setupOf,
  fields: {
    position: Object.keys(positionSchema.shape),
    player: Object.keys(positionSchema.shape.players.element.shape),
  },
  start: (chance) =>
    startSchema.transform(({ position }, context) => {
      reportFaults(positionFaults(position), context);
      const { events, eventDeck, buried } = position;
      const listed = [...events, ...eventDeck];
      const unlisted = setOf().events.filter((event) => !listed.includes(event));
      const filling = chance.shuffle('deal', unlisted);
      const filled = eventDeck.toSpliced(eventDeck.length - buried, 0, ...filling);
      return toState({ ...position, eventDeck: filled });
    }),
  omissions({ events: { length: listed } }) {
    const params = { listed, most: FACE_UP_EVENTS };
    return listed < FACE_UP_EVENTS
      ? [{ field: 'position.events', code: 'eventsMissing', params }]
      : [];
  },
  hiddenCard: ({ secret: { eventDeck } }, _deck, at) =>
    at < eventDeck.length ? hiddenAmong(eventDeck, at, at, eventDeck.length) : null,
};
