import { firstCard } from '../../model/cards';
import { cityOf, usingPower } from '../../model/errand';
import { At, Count } from '../../model/layout';
import {
  addCard,
  cardsOf,
  hasUsedPower,
  isOffLimits,
  removeCard,
  usePower,
} from '../../model/position';
import type { MoveBot, RoleBot } from '../types';

const consult: MoveBot = {
  listJobs(position, journey, list) {
    if (hasUsedPower(position)) return;
    for (let from = 0; from < position[At.Seats]; from++) {
      const isThere = from !== position[At.Current] && position[At.Pawn + from] === cityOf(journey);
      if (!isThere || isOffLimits(position, from)) continue;
      for (let color = 0; color < Count.CityColors; color++) {
        let cards = list.worthPassing(position, color, cardsOf(position, from, color));
        for (; cards; cards &= cards - 1)
          list.add(journey | usingPower(from, firstCard(color, cards)));
      }
    }
  },
  effect(position, from, card) {
    removeCard(position, from, card);
    addCard(position, position[At.Current], card);
    usePower(position);
  },
};

export const epidemiologist: RoleBot = {
  worth: 0.15,
  hasUsedPower: (view) => view.usedConsult,
  takesAnyCard: true,
  moves: { consult },
};
