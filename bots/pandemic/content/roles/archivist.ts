import { firstCard, SUIT } from '../../model/cards';
import { cardSpentOn, cityOf, usingPower } from '../../model/errand';
import { At, Count, type Position } from '../../model/layout';
import { distance } from '../../model/map';
import { actionsPerTurn } from '../../model/numbers';
import {
  countOf,
  hasUsedPower,
  isCured,
  isDiscarded,
  isOnlyPurpleLeft,
  recover,
  usePower,
} from '../../model/position';
import type { MoveBot, RoleBot } from '../types';

const archive: MoveBot = {
  listJobs(position, journey, list) {
    const city = cityOf(journey);
    if (hasUsedPower(position)) return;
    if (isCured(position, SUIT[city]) && !isOnlyPurpleLeft(position)) return;
    if (isDiscarded(position, city) || cardSpentOn(journey) === city)
      list.add(journey | usingPower());
  },
  effect(position) {
    const seat = position[At.Current];
    recover(position, seat, position[At.Pawn + seat]);
    usePower(position);
  },
  deed: (_move, card) => ({ type: 'recovered', card }),
};

/** The most cards that she could hold of one uncured color after a turn that fetches one. */
function bestFetch(position: Position, seat: number): number {
  let most = 0;
  for (let color = 0; color < Count.CityColors; color++) {
    if (isCured(position, color)) continue;
    for (let cards = position[At.Discards + color]; cards; cards &= cards - 1) {
      const way = distance(position, position[At.Pawn + seat], firstCard(color, cards));
      if (way < actionsPerTurn(position, seat))
        most = Math.max(most, countOf(position, seat, color) + 1);
    }
  }
  return most;
}

export const archivist: RoleBot = {
  worth: 0.1,
  hasUsedPower: (view) => view.usedArchive,
  moves: { archive },
  features: { bestFetch: (position, seat) => bestFetch(position, seat) ** 2 / 16 },
};
