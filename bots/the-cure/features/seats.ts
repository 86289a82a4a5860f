import { SEATS } from '../../../src/games/the-cure/rules';
import { cureChanceOf, likeliestCure } from '../model/heuristics';
import {
  At,
  cellOf,
  Count,
  diceInRegion,
  heldAt,
  lockedAt,
  sumOfColors,
  type Position,
} from '../model/position';
import { DICE_OF } from '../model/tables';
import { regionRisk } from './board';
import { excess, Seat, Start, Team } from './layout';

export function describeSeats(position: Position, out: Float32Array): void {
  const seats = position[At.Seats];
  out[Start.team + Team.seats + seats - SEATS.min] = 0.5;
  for (let wait = 0; wait < seats; wait++) {
    const seat = (position[At.Current] + wait) % seats;
    const role = position[At.Role + seat];
    const region = position[At.Region + seat];
    out[Start.team + Team.present + role] = 2 / seats;
    if (wait < 2) out[Start.team + (wait === 0 ? Team.current : Team.next) + role] = 0.5;

    const at = Start.seat + Seat.size * wait;
    const locked = sumOfColors(position, lockedAt(seat));
    const likeliest = likeliestCure(position, seat);
    out[at + Seat.lockedDice] = locked / 4;
    out[at + Seat.fewDiceFree] = excess(3, DICE_OF[role] - locked) / 2;
    out[at + Seat.riskHere] = regionRisk[region];
    out[at + Seat.riskNextDoor] = Math.max(
      regionRisk[(region + 1) % Count.Regions],
      regionRisk[(region + Count.Regions - 1) % Count.Regions],
    );
    out[at + Seat.diceHere] = diceInRegion(position, region) / 5;
    out[at + Seat.cureChance] = likeliest < 0 ? 0 : cureChanceOf(position, seat, likeliest);
    for (let color = 0; color < Count.Colors; color++) {
      if (position[heldAt(seat, color)] === 0) continue;
      const atHand = position[At.Center + color] + position[cellOf(region, color)];
      out[at + Seat.collectedAtHand] += Math.min(2, atHand) / 3;
    }
    out[at + Seat.withNextPlayer] =
      Number(region === position[At.Region + ((seat + 1) % seats)]) / 2;
  }
}
