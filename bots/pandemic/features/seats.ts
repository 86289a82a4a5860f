import { CARDS_PER_DRAW } from '../../../src/games/pandemic/rules';
import { At, Count, Limit, Phase, Suit, type Position } from '../model/layout';
import { distance } from '../model/map';
import { cardsToCure, handLimit } from '../model/numbers';
import { countOf, holds, seatWithRole } from '../model/position';
import { Feature, NEARNESS, OfRole, ROLE_FEATURES, Seat } from './layout';

// A seat's wait is the number of turns before its next. `describeSeats` fills these tables.
export const seatOfWait = new Uint8Array(Limit.Seats);
export const cityOfWait = new Uint8Array(Limit.Seats);
/** By seat. */
export const waitOf = new Uint8Array(Limit.Seats);

function describeSeat(position: Position, seat: number, wait: number, out: Float32Array): void {
  const at = Feature.seat + wait * Seat.size;
  const role = position[At.Role + seat];
  const city = position[At.Pawn + seat];
  const toStation = position[At.ToStation + city];
  const limit = handLimit(position, seat);
  const handSize = position[At.HandSize + seat];
  const events = countOf(position, seat, Suit.Events);
  let spare = 0;
  let canCure = 0;
  for (let color = 0; color < Count.CityColors; color++) {
    const cards = countOf(position, seat, color);
    const cured = (position[At.Cured] >> color) & 1;
    spare += cured * cards;
    if (cards > 1 && !cured && cards >= cardsToCure(position, seat, color)) canCure = 1;
  }
  out[at + Seat.role + role] = out[Feature.role + role] = 1;
  out[at + Seat.handSize] = handSize / limit;
  out[at + Seat.full] = Math.max(0, handSize + CARDS_PER_DRAW - limit) / 2;
  out[at + Seat.events] = events / 2;
  out[at + Seat.toStation] = toStation / 3;
  out[at + Seat.spareCards] = spare / 3;
  out[at + Seat.canCure] = toStation < 4 ? canCure : 0;
  out[at + Seat.canCharter] = Number(holds(position, seat, city)) / 2;
  out[Feature.ofRole + role * OfRole.size + OfRole.usefulCards] = (handSize - events - spare) / 6;
  for (let earlier = 0; earlier < wait; earlier++) {
    const company = NEARNESS[distance(position, city, cityOfWait[earlier])] / 2;
    out[at + Seat.company] += company;
    out[Feature.seat + earlier * Seat.size + Seat.company] += company;
  }
}

export function describeSeats(position: Position, out: Float32Array): void {
  const seats = position[At.Seats];
  let seat = position[At.Current] + (position[At.Phase] === Phase.Actions ? 0 : 1);
  for (let wait = 0; wait < seats; wait++, seat++) {
    if (seat === seats) seat = 0;
    seatOfWait[wait] = seat;
    cityOfWait[wait] = position[At.Pawn + seat];
    waitOf[seat] = wait;
    describeSeat(position, seat, wait, out);
  }
  for (let index = 0; index < ROLE_FEATURES.length; index++) {
    const { role, measure } = ROLE_FEATURES[index];
    if (out[Feature.role + role])
      out[Feature.power + index] = measure(position, seatWithRole(position, role));
  }
}
