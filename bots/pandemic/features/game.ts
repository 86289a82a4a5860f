import { CARDS_PER_DRAW, SEATS } from '../../../src/games/pandemic/rules';
import { firstBit, MASK_SIZE } from '../model/cards';
import { cubesInSupply } from '../model/cubes';
import { At, Count, Suit, type Position } from '../model/layout';
import { noEpidemicOdds } from '../model/odds';
import {
  cityCures,
  epidemicsToCome,
  eventsHeld,
  isCured,
  rateAfter,
  turnsLeft,
} from '../model/position';
import { EPIDEMIC_TURNS, Feature, LAST_TURNS } from './layout';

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
  for (let turn = 0; turn < EPIDEMIC_TURNS; turn++) {
    out[Feature.epidemicOdds + turn] = 1 - noEpidemicOdds(position, CARDS_PER_DRAW * (turn + 1));
  }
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
    if (isCured(position, color)) out[Feature.curedCubes] += cubes / 16;
  }
  out[Feature.mostCubes] = most / 16;
  out[Feature.shortage] = shortage / 4;
}
