import { firstCard, MASK_SIZE } from '../model/cards';
import { At, NONE, type Position } from '../model/layout';
import { distance, lesser } from '../model/map';
import { cardsToCure, MOST_CARDS_TO_CURE, SPECIMENS_FOR_CURE, specimensOf } from '../model/numbers';
import { cardsOf, countOf } from '../model/position';
import { passesAnyCard } from '../model/roles';
import { WEIGHTS as W } from './weights';

const FARTHEST = 32;
const powersOf = (base: number) => Float64Array.from({ length: FARTHEST }, (_, n) => base ** n);

const MOVER_NEARNESS = powersOf(W.moverDecay);
const WAITER_NEARNESS = powersOf(W.waiterDecay);
/** By the cards that a hand lacks. */
const WORTH = new Float64Array(MOST_CARDS_TO_CURE + 2);
WORTH.set([W.lacksNone, W.lacksOne, W.lacksTwo, W.lacksThree, W.lacksFour]);
/** A second and third hand-over count for less, as each takes a meeting of its own. */
const LATER_HANDOVERS = 0.5;
/** Cards that are only within reach never make up more than this share of those lacking. */
const MOST_HELP = 0.7;

/** How near one color is to its cure. `assess` fills it in, so that scoring allocates nothing. */
export class CureOutlook {
  worth = NaN;
  /** The cards of the color in all hands. */
  held = 0;
  /** The seat that is best placed to find it. */
  holder = NONE;
  /** What teammates' cards count for, in cards. */
  help = NaN;
  /** The card that a teammate could most easily hand over, or `NONE`, and that teammate. */
  card = NONE;
  giver = NONE;

  private seatCard = NONE;
  private seatGiver = NONE;

  assess(position: Position, color: number): this {
    const seats = position[At.Seats];
    let least = MOST_CARDS_TO_CURE;
    let held = 0;
    for (let seat = 0; seat < seats; seat++) {
      const count = countOf(position, seat, color);
      held += count;
      least = lesser(least, cardsToCure(position, seat, color) - count);
    }
    this.held = held;
    this.worth = -1;
    for (let seat = 0; seat < seats; seat++) {
      const lacking = cardsToCure(position, seat, color) - countOf(position, seat, color);
      const specimens = specimensOf(position, seat, color);
      if (lacking > least && specimens === 0) continue;
      this.seatCard = this.seatGiver = NONE;
      let help = 0;
      let worth = W.lacksNone - W.cureDistance * position[At.ToStation + position[At.Pawn + seat]];
      if (lacking > 0) {
        const gathered = specimens < SPECIMENS_FOR_CURE ? W.specimenShare * specimens : 0;
        help = Math.min(this.helpFor(position, seat, color) + gathered, lacking * MOST_HELP);
        const whole = (lacking - help) | 0;
        worth = WORTH[whole] + (WORTH[whole + 1] - WORTH[whole]) * (lacking - help - whole);
      }
      if (worth <= this.worth) continue;
      this.worth = worth;
      this.holder = seat;
      this.help = help;
      this.card = this.seatCard;
      this.giver = this.seatGiver;
    }
    return this;
  }

  /** Cards that may be passed anywhere count in full, as one meeting can pass them all. */
  private helpFor(position: Position, taker: number, color: number): number {
    const mover = position[At.Current];
    const takerCity = position[At.Pawn + taker];
    const takerNearness = taker === mover ? MOVER_NEARNESS : WAITER_NEARNESS;
    let best = 0;
    let easiest = 0;
    let total = 0;
    for (let giver = 0; giver < position[At.Seats]; giver++) {
      let cards = cardsOf(position, giver, color);
      if (giver === taker || cards === 0) continue;
      const giverCity = position[At.Pawn + giver];
      const anywhere = passesAnyCard(position, giver, taker);
      const giverNearness = giver === mover ? MOVER_NEARNESS : WAITER_NEARNESS;
      for (; cards; cards &= cards - 1) {
        const card = firstCard(color, cards);
        const share = anywhere
          ? W.anyCardBase +
            W.anyCardNear * WAITER_NEARNESS[distance(position, takerCity, giverCity)]
          : W.handoverBase +
            W.handoverNear *
              takerNearness[distance(position, takerCity, card)] *
              giverNearness[distance(position, giverCity, card)];
        total += anywhere ? share / LATER_HANDOVERS : share;
        if (!anywhere && share > best) best = share;
        if (share <= easiest) continue;
        easiest = share;
        this.seatCard = card;
        this.seatGiver = giver;
      }
    }
    return best + (total - best) * LATER_HANDOVERS;
  }
}

export function cardsHeld(position: Position, color: number): number {
  let held = 0;
  for (let seat = 0; seat < position[At.Seats]; seat++) held += countOf(position, seat, color);
  return held;
}

export const cardsInDeck = (position: Position, color: number): number =>
  MASK_SIZE[position[At.Deck + color]];
