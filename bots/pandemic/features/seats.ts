import { CARDS_PER_DRAW } from '../../../src/games/pandemic/rules';
import { At, Count, Limit, Phase, Suit, type Position } from '../model/layout';
import { distance } from '../model/map';
import { cardsToCure, handLimit } from '../model/numbers';
import { countOf, isCured, seatWithRole } from '../model/position';
import { Feature, NEARNESS, ROLE_FEATURES, Seat } from './layout';

// A seat's wait is the number of turns before its next. `describeSeats` fills both tables.
/** By wait: the city of that seat's pawn. */
export const cityOfWait = new Uint8Array(Limit.Seats);
/** By seat. */
export const waitOf = new Uint8Array(Limit.Seats);

export function describeSeats(position: Position, out: Float32Array): void {
  const seats = position[At.Seats];
  const next = position[At.Current] + (position[At.Phase] === Phase.Actions ? 0 : 1);
  for (let wait = 0; wait < seats; wait++) {
    const seat = (next + wait) % seats;
    const at = Feature.seat + wait * Seat.size;
    const role = position[At.Role + seat];
    const city = position[At.Pawn + seat];
    const limit = handLimit(position, seat);
    cityOfWait[wait] = city;
    waitOf[seat] = wait;
    out[at + Seat.role + role] = out[Feature.role + role] = 1;
    out[at + Seat.handSize] = position[At.HandSize + seat] / limit;
    out[at + Seat.full] = Math.max(0, position[At.HandSize + seat] + CARDS_PER_DRAW - limit) / 2;
    out[at + Seat.events] = countOf(position, seat, Suit.Events) / 2;
    out[at + Seat.toStation] = position[At.ToStation + city] / 3;
    for (let color = 0; color < Count.CityColors; color++) {
      const cards = countOf(position, seat, color);
      if (isCured(position, color)) out[at + Seat.spareCards] += cards / 3;
      else if (cards >= cardsToCure(position, seat, color) && position[At.ToStation + city] < 4) {
        out[at + Seat.canCure] = 1;
      }
    }
    for (let other = 0; other < seats; other++) {
      if (other === seat) continue;
      out[at + Seat.company] += NEARNESS[distance(position, city, position[At.Pawn + other])] / 2;
    }
  }
  for (let index = 0; index < ROLE_FEATURES.length; index++) {
    const { role, measure } = ROLE_FEATURES[index];
    if (out[Feature.role + role])
      out[Feature.power + index] = measure(position, seatWithRole(position, role));
  }
}
