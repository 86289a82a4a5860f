import { firstCard } from '../model/cards';
import { purpleCityCards } from '../model/cure';
import { At, Count, PURPLE, type Position } from '../model/layout';
import { cardsToCure } from '../model/numbers';
import { countOf, isCured, shareLeft } from '../model/position';
import { nearestPawn } from './risk';
import { WEIGHTS as W } from './weights';

// Purple is beaten by a cure or by clearing the board. Its cubes are a burden, of which a hand
// that is near the cure takes a share away.

/** By the spare cards that a hand lacks. */
const READINESS = [1, 0.55, 0.3, 0.15, 0.05];
const UNCLEARED = Float64Array.from({ length: 128 }, (_, actions) => 1 - W.purpleDecay ** actions);

/** About the actions that it would take to clear the board of purple. */
export function actionsToClear(position: Position): number {
  let actions = position[At.CubesOnBoard + PURPLE];
  for (let color = 0; color < Count.CityColors; color++) {
    for (let cities = position[At.PurpleCities + color]; cities; cities &= cities - 1) {
      actions += 1 + nearestPawn(position, firstCard(color, cities));
    }
  }
  return actions;
}

/** From 0 to 1: how near the best hand is to the cure, with cards that no other cure needs. */
export function purpleReadiness(position: Position): number {
  let best = 0;
  for (let seat = 0; seat < position[At.Seats]; seat++) {
    let lacking = cardsToCure(position, seat, PURPLE);
    for (let color = 0; color < Count.CityColors; color++) {
      const cards = countOf(position, seat, color);
      if (cards === 1 || isCured(position, color)) lacking -= cards;
    }
    if (lacking >= READINESS.length) continue;
    const way = W.cureDistance * position[At.ToStation + position[At.Pawn + seat]];
    const readiness = lacking > 0 ? READINESS[lacking] : READINESS[0] - way;
    best = Math.max(
      best,
      purpleCityCards(position, seat) > 0 ? readiness : readiness * W.noPurpleCity,
    );
  }
  return best;
}

/** What purple costs while it has no cure. */
export function purpleScore(position: Position): number {
  if (isCured(position, PURPLE)) return 0;
  const urgency = 1 - W.purpleEarly * shareLeft(position);
  const burden = W.purpleBurden * urgency * UNCLEARED[actionsToClear(position)];
  return -W.purpleUncured - burden * (1 - W.purpleRelief * purpleReadiness(position));
}
