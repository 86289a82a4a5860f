import { CARDS_PER_DRAW, setOf } from '../../../src/games/pandemic/rules';
import { epidemicsToCome, eventsHeld, turnsLeft } from '../score/score';
import { Count, EVENT_SUIT, MASK_SIZE } from '../model/map';
import { calmOdds } from '../model/odds';
import { At, isCured, rateAfter, type Position } from '../model/position';
import { Game } from './layout';

const CUBES_PER_COLOR = setOf({ edition: 2 }).cubes.blue;

export function describeGame(position: Position, out: Float32Array): void {
  const turns = turnsLeft(position);
  const cures = MASK_SIZE[position[At.Cured]];
  out[Game.Pending] = position[At.ActionsLeft] / 4;
  out[Game.Turns] = turns / 16;
  if (turns < 6) out[Game.LastTurns + turns] = 1;
  out[Game.Seats + position[At.Seats] - 2] = 1;
  out[Game.Outbreaks + position[At.Outbreaks]] = 1;
  out[Game.OutbreakCount] = position[At.Outbreaks] / 4;
  out[Game.Cures + cures] = 1;
  out[Game.TurnsPerCure] = Math.min(2, turns / (Count.Colors - cures) / 6);
  out[Game.Eradicated] = MASK_SIZE[position[At.Eradicated]] / 2;
  out[Game.Rate] = rateAfter(position[At.Epidemics]) - 2;
  out[Game.NextRate] = rateAfter(position[At.Epidemics] + 1) - 2;
  out[Game.EpidemicsToCome] = epidemicsToCome(position) / 3;
  for (let turn = 0; turn < 3; turn++) {
    out[Game.EpidemicOdds + turn] = 1 - calmOdds(position, CARDS_PER_DRAW * (turn + 1));
  }
  out[Game.QuietNight] = position[At.QuietNight];
  out[Game.Stations] = position[At.StationCount] / 4;
  out[Game.StationGaps] = position[At.StationGaps] / Count.Cities - 2.5;
  const events = eventsHeld(position);
  for (let event = 0; event < 5; event++) out[Game.Events + event] = (events >> event) & 1;
  out[Game.EventsInDeck] = MASK_SIZE[position[At.Deck + EVENT_SUIT]] / 4;

  let most = 0;
  for (let color = 0; color < Count.Colors; color++) {
    const cubes = position[At.CubesOnBoard + color];
    most = Math.max(most, cubes);
    if (isCured(position, color)) out[Game.CuredCubes] += cubes / 16;
  }
  out[Game.LowestSupply] = most / 16;
  out[Game.Shortage] = Math.max(0, most + 8 - CUBES_PER_COLOR) / 4;
}
