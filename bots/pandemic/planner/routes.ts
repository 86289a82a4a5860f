import { firstCard } from '../model/cards';
import { by, Route, type Errand } from '../model/errand';
import { At, Count, NONE, type Position } from '../model/layout';
import { lesser } from '../model/map';
import { addCard, cardsOf, removeCard } from '../model/position';
import { flightIn, keepsDirectFare, shortcutIn } from '../model/roles';
import { freeCost } from '../model/travel';
import { cardsScore } from '../score/score';

/** About what an action adds to the score. It is weighed against a fare's loss. */
const ACTION_WORTH = 0.09;
/** A card pays for no flight if the score would lose more than this with it. */
const HIGHEST_FARE = 0.3;
const UNREACHABLE = 99;

/** The ways for one pawn to reach each city: for free, and sooner for one card. */
export class Routes {
  readonly freeCost = new Uint8Array(Count.Cities);
  readonly paidCost = new Uint8Array(Count.Cities);
  readonly paidRoute = new Int32Array(Count.Cities);
  private readonly paidLoss = new Float64Array(Count.Cities);

  private readonly fares = new Uint8Array(Count.Cities);
  private readonly fareLoss = new Float64Array(Count.Cities);
  private fareCount = 0;

  /** Finds what the score would lose with each of the mover's cards. Call it before `find`. */
  priceFares(position: Position): void {
    const seat = position[At.Current];
    this.fareCount = 0;
    for (let color = 0; color < Count.CityColors; color++) {
      let cards = cardsOf(position, seat, color);
      const before = cards && cardsScore(position, color);
      for (; cards; cards &= cards - 1) {
        const card = firstCard(color, cards);
        removeCard(position, seat, card);
        const loss = before - cardsScore(position, color);
        addCard(position, seat, card);
        if (loss > HIGHEST_FARE) continue;
        this.fares[this.fareCount] = card;
        this.fareLoss[this.fareCount++] = loss;
      }
    }
  }

  find(position: Position, pawn: number): void {
    const from = position[At.Pawn + pawn];
    const actions = position[At.ActionsLeft];
    const shortcut = shortcutIn(position);
    for (let city = 0; city < Count.Cities; city++) {
      this.freeCost[city] = freeCost(position, shortcut, pawn, from, city);
      this.paidCost[city] = UNREACHABLE;
      this.paidLoss[city] = Infinity;
    }

    const keepsFare = keepsDirectFare(position, position[At.Current]);
    if (keepsFare) this.findShownCards(position, pawn);

    let cheapest = NONE;
    for (let index = 0; index < this.fareCount; index++) {
      const fare = this.fares[index];
      const charter = this.freeCost[fare] + 1;
      if (cheapest === NONE || this.fareLoss[index] < this.fareLoss[cheapest]) cheapest = index;
      for (let city = 0; city < Count.Cities; city++) {
        if (this.freeCost[city] < 2) continue;
        const direct = keepsFare ? UNREACHABLE : 1 + freeCost(position, shortcut, pawn, fare, city);
        const cost = lesser(direct, charter);
        if (cost > actions) continue;
        this.consider(
          city,
          cost,
          this.fareLoss[index],
          by(cost === direct ? Route.Direct : Route.Charter, fare),
        );
      }
    }

    if (cheapest === NONE || pawn !== position[At.Current]) return;
    const origin = flightIn(position)?.origin(position) ?? NONE;
    const cost = origin === NONE ? UNREACHABLE : this.freeCost[origin] + 1;
    if (cost > actions) return;
    for (let city = 0; city < Count.Cities; city++) {
      this.consider(
        city,
        cost,
        this.fareLoss[cheapest],
        by(Route.RoleFlight, this.fares[cheapest]),
      );
    }
  }

  private findShownCards(position: Position, pawn: number): void {
    for (let color = 0; color < Count.CityColors; color++) {
      for (let cards = cardsOf(position, position[At.Current], color); cards; cards &= cards - 1) {
        const card = firstCard(color, cards);
        for (let city = 0; city < Count.Cities; city++) {
          const cost = 1 + freeCost(position, shortcutIn(position), pawn, card, city);
          if (cost <= position[At.ActionsLeft])
            this.consider(city, cost, 0, by(Route.ShownCard, card));
        }
      }
    }
  }

  private consider(city: number, cost: number, fareLoss: number, route: Errand): void {
    if (cost >= this.freeCost[city]) return;
    const loss = cost * ACTION_WORTH + fareLoss;
    if (loss >= this.paidLoss[city]) return;
    this.paidLoss[city] = loss;
    this.paidCost[city] = cost;
    this.paidRoute[city] = route;
  }
}
