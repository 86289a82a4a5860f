import { BASE_NUMBERS } from '../../../src/games/pandemic/rules';
import { Count, EVENT_SUIT, MASK_SIZE, Role } from '../model/map';
import {
  At,
  countOf,
  cureCost,
  distance,
  isCured,
  Limit,
  Phase,
  type Position,
} from '../model/position';
import { Game, NEARNESS, Seat, Start } from './layout';

/** The seats from the next to play, and each seat's place among them. `describeSeats` fills both. */
export const queue = new Uint8Array(Limit.Seats);
export const waitOf = new Uint8Array(Limit.Seats);

export function describeSeats(position: Position, out: Float32Array): void {
  const seats = position[At.Seats];
  const next = position[At.Current] + (position[At.Phase] === Phase.Actions ? 0 : 1);
  for (let wait = 0; wait < seats; wait++) {
    const seat = (next + wait) % seats;
    const at = Start.Seats + wait * Seat.End;
    const role = position[At.Role + seat];
    const city = position[At.Pawn + seat];
    queue[wait] = seat;
    waitOf[seat] = wait;
    out[at + Seat.Role + role] = out[Game.Roles + role] = 1;
    if (role === Role.Planner) out[Game.Retrievable] = MASK_SIZE[position[At.DiscardedEvents]] / 2;
    out[at + Seat.HandSize] = position[At.HandSize + seat] / BASE_NUMBERS.handLimit;
    out[at + Seat.Full] = Math.max(0, position[At.HandSize + seat] - 5) / 2;
    out[at + Seat.Events] = countOf(position, seat, EVENT_SUIT) / 2;
    out[at + Seat.ToStation] = position[At.ToStation + city] / 3;
    for (let color = 0; color < Count.Colors; color++) {
      const cards = countOf(position, seat, color);
      if (isCured(position, color)) out[at + Seat.SpareCards] += cards / 3;
      else if (cards >= cureCost(position, seat) && position[At.ToStation + city] < 4) {
        out[at + Seat.CanCure] = 1;
      }
    }
    for (let other = 0; other < seats; other++) {
      if (other === seat) continue;
      out[at + Seat.Company] += NEARNESS[distance(position, city, position[At.Pawn + other])] / 2;
    }
  }
}
