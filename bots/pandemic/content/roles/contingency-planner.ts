import type { MoveNamed } from '../../../../src/games/pandemic/rules';
import { BIT, firstCard, MASK_SIZE } from '../../model/cards';
import { using, withInputs } from '../../model/errand';
import { At, NONE, Suit } from '../../model/layout';
import type { MoveBot, RoleBot } from '../types';

const RETRIEVE = using('retrieve');

const retrieve: MoveBot = {
  listErrands(position, list) {
    if (position[At.Stored] !== NONE) return;
    for (let events = position[At.DiscardedEvents]; events; events &= events - 1) {
      const event = firstCard(Suit.Events, events);
      if (list.isRetrievable(position, event)) list.add(RETRIEVE | withInputs(event));
    }
  },
  effect(position, card) {
    position[At.DiscardedEvents] &= ~BIT[card];
    position[At.Stored] = card;
    position[At.StoredBy] = position[At.Current];
  },
  deed: ({ card }: MoveNamed<'retrieve'>) => ({ type: 'retrieved', card }),
};

export const contingencyPlanner: RoleBot = {
  worth: -0.1,
  moves: { retrieve },
  features: { retrievable: (position) => MASK_SIZE[position[At.DiscardedEvents]] / 2 },
};
