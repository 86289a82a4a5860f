import { SEATS } from '../../../src/games/the-cure/rules';
import {
  At,
  cellOf,
  Count,
  diceInRegion,
  regionAt,
  seatAfter,
  sumOfColors,
  type Position,
} from '../model/position';
import { cureChance, DICE_OF } from '../model/tables';
import { firstTreat, regionRisk } from './board';
import { excess, OF_ROLE_SIZE, OfRole, Seat, SEAT_SIZE, Start, Team } from './layout';

export function describeSeats(position: Position, out: Float32Array): void {
  const seats = position[At.Seats];
  const { team } = Start;
  out[team + Team.seats + seats - SEATS.min] = 0.5;
  for (let wait = 0; wait < seats; wait++) {
    const first = Count.SeatBytes * seatAfter(position, wait);
    const role = position[At.Role + first];
    const region = position[At.Region + first];
    out[team + Team.present + role] = 2 / seats;
    if (wait < 2) out[team + (wait === 0 ? Team.current : Team.next) + role] = 0.5;

    const at = Start.seat + SEAT_SIZE * wait;
    const locked = sumOfColors(position, At.Locked + first);
    out[at + Seat.lockedDice] = locked / 4;
    out[at + Seat.fewDiceFree] = excess(3, DICE_OF[role] - locked) / 2;
    out[at + Seat.riskHere] = regionRisk[region];
    out[at + Seat.riskNextDoor] = Math.max(
      regionRisk[(region + 1) % Count.Regions],
      regionRisk[(region + Count.Regions - 1) % Count.Regions],
    );
    out[at + Seat.diceHere] = diceInRegion(position, region) / 5;
    let chance = 0;
    for (let color = 0; color < Count.Colors; color++) {
      const held = position[At.Held + first + color];
      if (held === 0) continue;
      chance = Math.max(chance, cureChance(role, color, held));
      const atHand = position[At.Center + color] + position[cellOf(region, color)];
      out[at + Seat.collectedAtHand] += Math.min(2, atHand) / 3;
    }
    out[at + Seat.cureChance] = chance;
    out[at + Seat.treatGain] = wait < 3 ? 2 * firstTreat[region] : 0;
    const ofRole = Start.ofRole + OF_ROLE_SIZE * role;
    out[ofRole + OfRole.lockedDice] = locked / 4;
    out[ofRole + OfRole.cureChance] = chance;
    out[ofRole + OfRole.riskHere] = regionRisk[region];
    out[at + Seat.withNextPlayer] =
      Number(region === position[regionAt(seatAfter(position, wait + 1))]) / 2;
  }
}
