import { z } from 'zod';
import { defineRole } from '../../rules/definitions';
import { BASE_NUMBERS } from '../../rules/vocabulary';

declare module '../../rules/state' {
  interface CardFields {
    /** The current player has given up the role this turn, and has had its action. */
    wasGeneralist: boolean;
  }
}

const EXTRA_ACTIONS = 1;

export const generalist = defineRole({
  id: 'generalist',
  numbers: { actions: BASE_NUMBERS.actions + EXTRA_ACTIONS },
  onLeave({ G }, seat) {
    if (seat === G.current) G.wasGeneralist = true;
  },
  onJoin({ G, enact }, seat) {
    if (seat !== G.current || G.progress !== 'actions' || G.wasGeneralist) return;
    enact({ type: 'actionsGained', seat, count: EXTRA_ACTIONS });
  },
  fields: { wasGeneralist: { initial: false, lastsOneTurn: true, schema: z.boolean() } },
});
