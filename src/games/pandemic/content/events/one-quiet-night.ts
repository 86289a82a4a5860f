import { z } from 'zod';
import { unless } from '../../../core/types';
import { defineEvent } from '../../rules/definitions';

declare module '../../rules/state' {
  interface CardFields {
    quietNight: boolean;
  }
}

export const oneQuietNight = defineEvent({
  id: 'one-quiet-night',
  name: 'oneQuietNight',
  inputs: {},
  whyUnplayable: (view) => unless(!view.quietNight, 'quietNightPending'),
  isInForce: (view) => view.quietNight,
  skipsInfection: true,
  fields: { quietNight: { initial: false, schema: z.boolean() } },
  changes: {
    event(view, { card }) {
      if (card === 'one-quiet-night') view.quietNight = true;
    },
    infectionSkipped(view) {
      view.quietNight = false;
    },
  },
});
