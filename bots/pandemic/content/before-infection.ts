import { FATAL_OUTBREAK } from '../../../src/games/pandemic/rules';
import { firstCard } from '../model/cards';
import { NO_ERRAND, type Errand } from '../model/errand';
import { At, Count, Odds, Phase, type Position } from '../model/layout';
import { refreshOdds } from '../model/odds';
import { turnsLeft } from '../model/position';
import type { Danger, Defense } from './types';

/** With so few turns left, an event is not worth saving. */
const LAST_TURNS = 4;
/** Below this threat, an event is so plainly wasted that it is not worth a search. */
const LEAST_THREAT = 0.15;

/** The outbreaks to expect in this Infect step, weighted up as the game nears either end. */
function threat(position: Position, danger: Danger): number {
  refreshOdds(position);
  let outbreaks = 0;
  for (let color = 0; color < Count.CityColors; color++) {
    for (let risky = position[At.RiskyCities + color]; risky; risky &= risky - 1) {
      const city = firstCard(color, risky);
      outbreaks += (danger(position, city) * position[At.OddsNow + city]) / Odds.Sure;
    }
  }
  const spare = FATAL_OUTBREAK - 1 - position[At.Outbreaks];
  return outbreaks * (spare < 2 ? 3 - spare : 1) * (turnsLeft(position) <= LAST_TURNS ? 2 : 1);
}

export const isInfectionNext = (position: Position): boolean =>
  position[At.Phase] === Phase.Infect && position[At.InfectionsDone] === 0;

/** The defense of an event that softens an Infect step. Habit plays it above `threshold` outbreaks. */
export const beforeInfection = (play: Errand, threshold: number): Defense => ({
  habit(position, danger) {
    const isDue = isInfectionNext(position) && !position[At.SkipsInfection];
    return isDue && threat(position, danger) > threshold ? play : NO_ERRAND;
  },
  options(position, danger) {
    // Before the draw, the options are wanted only for a suggestion to a person.
    const isDue = isInfectionNext(position) || position[At.Phase] === Phase.Draw;
    return isDue && threat(position, danger) > LEAST_THREAT ? [play] : [];
  },
});
