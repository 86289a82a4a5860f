import { CITIES, COLORS, type City } from '../../../src/games/pandemic/rules';
import { ONGOING } from '../../search';
import { AFTER_CURE_EVENTS } from './card-moves';
import { firstCard, MASK_SIZE, SUIT } from './cards';
import { checkEradication, checkWin } from './cubes';
import type { MoveLog } from './errand';
import { At, Count, Limit, NONE, PURPLE, Suit, type Position } from './layout';
import { cardsToCure, curesWithSpecimens } from './numbers';
import { cardsOf, countOf, cubesAt, discard, eventsHeld, isCured } from './position';
import { callCureHooks } from './roles';

/** How many of a seat's cards name a city that has purple. */
export function purpleCityCards(position: Position, seat: number): number {
  let count = 0;
  for (let color = 0; color < Count.CityColors; color++) {
    count += MASK_SIZE[cardsOf(position, seat, color) & position[At.PurpleCities + color]];
  }
  return count;
}

function canCurePurple(position: Position, seat: number, fare: number): boolean {
  const cityCards =
    position[At.HandSize + seat] -
    position[At.Unseen + seat] -
    countOf(position, seat, Suit.Events) -
    Number(fare !== NONE);
  const isFarePurple = fare !== NONE && cubesAt(position, fare, PURPLE) > 0;
  return (
    cityCards >= cardsToCure(position, seat, PURPLE) &&
    purpleCityCards(position, seat) > Number(isFarePurple)
  );
}

/** Whether `seat` has the cards for a cure, once it has spent the card `fare`. */
export function canCure(position: Position, seat: number, color: number, fare = NONE): boolean {
  if (isCured(position, color)) return false;
  if (color === PURPLE) return canCurePurple(position, seat, fare);
  const spent = fare !== NONE && SUIT[fare] === color ? 1 : 0;
  return countOf(position, seat, color) - spent >= cardsToCure(position, seat, color);
}

/** A card of a cured color, or else of the color of which `seat` has fewest. */
function cardForPurple(position: Position, seat: number, needsPurpleCity: boolean): number {
  let card = NONE;
  let least = Infinity;
  for (let color = 0; color < Count.CityColors; color++) {
    const fitting = needsPurpleCity ? position[At.PurpleCities + color] : ~0;
    const cards = cardsOf(position, seat, color) & fitting;
    const use = isCured(position, color) ? 0 : countOf(position, seat, color);
    if (cards === 0 || use >= least) continue;
    card = firstCard(color, cards);
    least = use;
  }
  return card;
}

export function cure(position: Position, seat: number, color: number, log: MoveLog): void {
  const cards: City[] | undefined = log && [];
  for (let paid = 0; paid < cardsToCure(position, seat, color); paid++) {
    const card =
      color === PURPLE
        ? cardForPurple(position, seat, paid === 0)
        : firstCard(color, cardsOf(position, seat, color));
    cards?.push(CITIES[card]);
    discard(position, seat, card);
  }
  if (cards) {
    const specimens = curesWithSpecimens(position, seat, color);
    log?.push({ name: 'cure', color: COLORS[color], cards, ...(specimens && { specimens }) });
  }
  position[At.ActionsLeft]--;
  position[At.Cured] |= 1 << color;
  position[At.Specimens + color] = 0;
  callCureHooks(position);
  checkEradication(position, color);
  checkWin(position);
  const isAnswerable = position[At.Status] === ONGOING && position[At.CubesOnBoard + color] > 0;
  if (isAnswerable && eventsHeld(position) & AFTER_CURE_EVENTS) position[At.JustCured] = color;
}

/** Whether a cure on the way from `decision` to `plan` may open a window, for all that a seat knows. */
export function mayAnswerCure(decision: Position, plan: Position): boolean {
  const hasUntoldCards = decision.subarray(At.Unseen, At.Unseen + Limit.Seats).some(Boolean);
  const untold = hasUntoldCards ? decision[At.Deck + Suit.Events] : 0;
  return ((eventsHeld(decision) | eventsHeld(plan) | untold) & AFTER_CURE_EVENTS) !== 0;
}
