import { z } from 'zod';
import { defineEvent } from '../../rules/definitions';

declare module '../../rules/state' {
  interface CardFields {
    quietNight: boolean;
  }
}

export const quietNight = defineEvent({
  id: 'quiet-night',
  name: 'quietNight',
  price: 3,
  inputs: {},
  effect({ G }) {
    G.quietNight = true;
  },
  isInForce: (view) => view.quietNight,
  skipsInfection: true,
  fields: { quietNight: { initial: false, schema: z.boolean() } },
  changes: {
    infectionSkipped(view) {
      view.quietNight = false;
    },
  },
});
