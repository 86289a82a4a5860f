import { firstBit, firstCard, MASK_SIZE } from '../model/cards';
import { At, Count, Limit, NONE, type Position } from '../model/layout';
import { distance, lesser } from '../model/map';
import { cardsToCure, MOST_CARDS_TO_CURE, SPECIMENS_FOR_CURE, specimensOf } from '../model/numbers';
import { cardsOf, countOf } from '../model/position';
import { passesAnyCard } from '../model/roles';
import { WEIGHTS as W } from './weights';

const FARTHEST = 32;
const powersOf = (base: number) => Array.from({ length: FARTHEST }, (_, n) => base ** n);

/** By actions: a row for a pawn that waits, and then one for the mover's. */
const NEARNESS = Float64Array.from([...powersOf(W.waiterDecay), ...powersOf(W.moverDecay)]);
/** By the cards that a hand lacks. */
const WORTH = new Float64Array(MOST_CARDS_TO_CURE + 2);
WORTH.set([W.lacksNone, W.lacksOne, W.lacksTwo, W.lacksThree, W.lacksFour]);
/** A second and third hand-over count for less, as each takes a meeting of its own. */
const LATER_HANDOVERS = 0.5;
/** Cards that are only within reach never make up more than this share of those lacking. */
const MOST_HELP = 0.7;

/** By seat, for the color being assessed. */
const lackingOf = new Int8Array(Limit.Seats);

/** How near one color is to its cure. `assess` fills it in, so that scoring allocates nothing. */
export class CureOutlook {
  worth = NaN;
  /** The cards of the color in all hands. */
  held = 0;
  /** The seat that is best placed to find it. */
  holder = NONE;
  /** What teammates' cards count for, in cards. */
  help = NaN;
  /** The teammate who could most easily hand over a card, or `NONE`. */
  giver = NONE;

  assess(position: Position, color: number): this {
    const seats = position[At.Seats];
    const hasSpecimens = position[At.Specimens + color] > 0;
    let least = MOST_CARDS_TO_CURE;
    let held = 0;
    let givers = 0;
    for (let seat = 0; seat < seats; seat++) {
      const count = countOf(position, seat, color);
      held += count;
      givers |= (-count >>> 31) << seat;
      least = lesser(least, (lackingOf[seat] = cardsToCure(position, seat, color) - count));
    }
    this.held = held;
    this.worth = -1;
    for (let seat = 0; seat < seats; seat++) {
      if (lackingOf[seat] === least || (hasSpecimens && specimensOf(position, seat, color) > 0))
        this.consider(position, seat, color, givers & ~(1 << seat));
    }
    return this;
  }

  /** Takes `seat` for the holder, if it is better placed. `givers` is a mask of the other hands. */
  private consider(position: Position, taker: number, color: number, givers: number): void {
    const lacking = lackingOf[taker];
    const takerCity = position[At.Pawn + taker];
    const takerRow = taker === position[At.Current] ? FARTHEST : 0;
    let best = 0;
    let easiest = 0;
    let easiestGiver = NONE;
    let total = 0;
    for (; givers && lacking > 0; givers &= givers - 1) {
      const giver = firstBit(givers);
      const giverCity = position[At.Pawn + giver];
      const giverRow = giver === position[At.Current] ? FARTHEST : 0;
      const anywhere = passesAnyCard(position, giver, taker);
      for (let cards = cardsOf(position, giver, color); cards; cards &= cards - 1) {
        const card = firstCard(color, cards);
        const share = anywhere
          ? W.anyCardBase + W.anyCardNear * NEARNESS[distance(position, takerCity, giverCity)]
          : W.handoverBase +
            W.handoverNear *
              NEARNESS[takerRow + distance(position, takerCity, card)] *
              NEARNESS[giverRow + distance(position, giverCity, card)];
        // Cards that may be passed anywhere count in full, as one meeting can pass them all.
        total += anywhere ? share / LATER_HANDOVERS : share;
        if (!anywhere && share > best) best = share;
        if (share <= easiest) continue;
        easiest = share;
        easiestGiver = giver;
      }
    }
    let help = 0;
    let worth = W.lacksNone - W.cureDistance * position[At.ToStation + takerCity];
    if (lacking > 0) {
      const specimens = specimensOf(position, taker, color);
      const gathered = specimens < SPECIMENS_FOR_CURE ? W.specimenShare * specimens : 0;
      help = best + (total - best) * LATER_HANDOVERS + gathered;
      if (help > lacking * MOST_HELP) help = lacking * MOST_HELP;
      const whole = (lacking - help) | 0;
      worth = WORTH[whole] + (WORTH[whole + 1] - WORTH[whole]) * (lacking - help - whole);
    }
    if (worth <= this.worth) return;
    this.worth = worth;
    this.holder = taker;
    this.help = help;
    this.giver = easiestGiver;
  }
}

/** By color, as last assessed. The features read what the score has left here. */
export const outlooks = Array.from({ length: Count.CityColors }, () => new CureOutlook());

export function cardsHeld(position: Position, color: number): number {
  let held = 0;
  for (let seat = 0; seat < position[At.Seats]; seat++) held += countOf(position, seat, color);
  return held;
}

export const cardsInDeck = (position: Position, color: number): number =>
  MASK_SIZE[position[At.Deck + color]];
