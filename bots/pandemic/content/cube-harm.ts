import { CUBES_PER_CITY } from '../../../src/games/pandemic/rules';
import { SUIT } from '../model/cards';
import { fullNeighbors } from '../model/cubes';
import { At, Odds, PURPLE, type Position } from '../model/layout';
import { isOnlyPurpleLeft } from '../model/position';

/** By a cube's place in its pile, from 1. */
const HARM = [0, 0.05, 0.1, 0.2];
const HARM_OF_LAST_PURPLE = 2;

/** About the outbreaks to expect from the cube that makes a city's pile `height` high. */
export function cubeHarm(position: Position, city: number, color: number, height: number): number {
  if (color === PURPLE && isOnlyPurpleLeft(position)) return HARM_OF_LAST_PURPLE / height;
  const growsWithCard = color === SUIT[city] || color === PURPLE;
  if (height < CUBES_PER_CITY || !growsWithCard) return HARM[height];
  const odds = (position[At.OddsNow + city] + position[At.OddsSoon + city] / 4) / Odds.Sure;
  return HARM[height] + odds * (1 + fullNeighbors(position, city, color));
}
