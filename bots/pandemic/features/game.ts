import { SEATS } from '../../../src/games/pandemic/rules';
import { firstBit, MASK_SIZE } from '../model/cards';
import { cubesInSupply } from '../model/cubes';
import { At, Count, Limit, Odds, Suit, type Position } from '../model/layout';
import {
  cityCures,
  epidemicsToCome,
  eventsHeld,
  isCured,
  rateAfter,
  turnsLeft,
} from '../model/position';
import { Feature, LAST_TURNS } from './layout';

export function describeGame(position: Position, out: Float32Array): void {
  const turns = turnsLeft(position);
  const cures = cityCures(position);
  out[Feature.actionsLeft] = position[At.ActionsLeft] / 4;
  out[Feature.turns] = turns / 16;
  if (turns < LAST_TURNS) out[Feature.lastTurns + turns] = 1;
  out[Feature.seats + position[At.Seats] - SEATS.min] = 1;
  out[Feature.outbreaks + position[At.Outbreaks]] = 1;
  out[Feature.outbreakCount] = position[At.Outbreaks] / 4;
  out[Feature.cures + cures] = 1;
  out[Feature.turnsPerCure] = Math.min(2, turns / Math.max(1, Count.CityColors - cures) / 6);
  out[Feature.eradicated] = MASK_SIZE[position[At.Eradicated]] / 2;
  out[Feature.rate] = rateAfter(position[At.Epidemics]) - 2;
  out[Feature.nextRate] = rateAfter(position[At.Epidemics] + 1) - 2;
  out[Feature.epidemicsToCome] = epidemicsToCome(position) / 3;
  out[Feature.epidemicsLeft + epidemicsToCome(position)] = 0.5;
  for (let turn = 0; turn < Limit.SoonTurns; turn++) {
    out[Feature.epidemicOdds + turn] = position[At.EpidemicOdds + turn] / Odds.Sure;
  }
  out[Feature.infectionDiscards] = position[At.InfectionDiscards] / 10;
  out[Feature.infectionStack] = position[At.InfectionStack] / 10;
  out[Feature.gapsToInfection] = (position[At.InfectionGaps] * Odds.Coarse) / (16 * Odds.Sure);
  out[Feature.skipsInfection] = position[At.SkipsInfection];
  out[Feature.stations] = position[At.StationCount] / 4;
  out[Feature.stationGaps] = position[At.StationGaps] / Count.Cities - 2.5;
  for (let events = eventsHeld(position); events; events &= events - 1) {
    out[Feature.event + firstBit(events)] = 1;
  }
  out[Feature.eventsInDeck] =
    (MASK_SIZE[position[At.Deck + Suit.Events]] - position[At.AbsentEvents]) / 4;

  let most = 0;
  let shortage = 0;
  for (let color = 0; color < position[At.Colors]; color++) {
    const cubes = position[At.CubesOnBoard + color];
    most = Math.max(most, cubes);
    shortage = Math.max(shortage, 8 - cubesInSupply(position, color));
    if (!isCured(position, color) || cubes === 0) continue;
    out[Feature.curedCubes] += cubes / 16;
    out[Feature.nearEradication] += 1 / cubes;
  }
  out[Feature.mostCubes] = most / 16;
  out[Feature.shortage] = shortage / 4;
}
