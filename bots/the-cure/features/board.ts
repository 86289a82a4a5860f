import { FATAL_OUTBREAK, REGION_LIMIT } from '../../../src/games/the-cure/rules';
import { cureChanceOf } from '../model/heuristics';
import {
  At,
  colorOf,
  Count,
  nextCell,
  regionOf,
  sumOfColors,
  type Position,
} from '../model/position';
import { LANDING, RATE, TO_ALARM } from '../model/tables';
import { scored } from '../score/score';
import { Board, Height, HEIGHT_SIZE, Start } from './layout';

/** By the number of dice in a cell: roughly its chance of breaking out soon, if dice land there. */
const RISK = Float64Array.of(0, 0.06, 0.3, 1);

/** By cell: the sides of its color's die that land there. */
const SIDES = Uint8Array.from(LANDING, (chance) => Math.round(chance * Count.Sides));

/** By height: a byte each for the uncured cells, the cured ones, and their `SIDES`. */
const tallies = new Int32Array(REGION_LIMIT + 1);
/** By height: the sums of `SIDES` times the color's dice in the bag and, 16 bits up, in the Center. */
const sources = new Int32Array(REGION_LIMIT + 1);

// These hold for the position that `describeBoard` saw last.
export const regionRisk = new Float64Array(Count.Regions);
/** By region: the risk that the best treat there takes away, and the next best. */
export const firstTreat = new Float64Array(Count.Regions);
export const secondTreat = new Float64Array(Count.Regions);

function describeCells(position: Position, drawn: number, out: Float32Array): void {
  const at = Start.board;
  const perSide = 1 / (Count.Sides * Math.max(1, sumOfColors(position, At.Bag)));
  for (let region = 0; region < Count.Regions; region++)
    regionRisk[region] = firstTreat[region] = secondTreat[region] = 0;

  for (let index = 0; index < scored.cellCount; index++) {
    const cell = scored.cells[index];
    const color = colorOf(cell);
    const region = regionOf(cell);
    const dice = position[cell];
    const cured = position[At.Cured + color];
    const inBag = SIDES[cell] * position[At.Bag + color];
    tallies[dice] += (1 << (8 * cured)) | (SIDES[cell] << 16);
    sources[dice] += inBag | ((SIDES[cell] * position[At.Center + color]) << 16);
    out[at + Board.cell + REGION_LIMIT * cell + dice - 1] = 0.15 * dice;
    out[at + Board.inRegions + color] += dice * 0.125;
    const exposure = 0.1 + 6 * inBag * perSide;
    regionRisk[region] += RISK[dice] * exposure;
    const gain = (RISK[dice] - RISK[(dice - 1) * (1 - cured)]) * exposure;
    if (gain > firstTreat[region]) {
      secondTreat[region] = firstTreat[region];
      firstTreat[region] = gain;
    } else if (gain > secondTreat[region]) secondTreat[region] = gain;
    if (dice < REGION_LIMIT) continue;
    const next = position[nextCell(cell)];
    out[at + Board.chainRisk] += 8 * inBag * perSide * RISK[next];
    if (position[At.Outbreaks] + 1 + Number(next === REGION_LIMIT) >= FATAL_OUTBREAK)
      out[at + Board.fatalRisk] += 2 * drawn * inBag * perSide;
  }

  const perCenterSide = 1 / (Count.Sides * TO_ALARM[position[At.Track]]);
  for (let dice = 1; dice <= REGION_LIMIT; dice++) {
    const height = at + Board.height + HEIGHT_SIZE * (dice - 1);
    const fromBag = (sources[dice] & 0xffff) * perSide;
    out[height + Height.uncured] = (tallies[dice] & 255) * 0.25;
    out[height + Height.cured] = ((tallies[dice] >> 8) & 255) * 0.25;
    out[height + Height.landing] = (tallies[dice] >> 16) / Count.Sides;
    out[height + Height.fromBag] = 4 * fromBag;
    out[height + Height.fromNextDraw] = drawn * fromBag;
    out[height + Height.fromCenter] = (sources[dice] >> 16) * perCenterSide;
    tallies[dice] = sources[dice] = 0;
  }
}

export function describeBoard(position: Position, out: Float32Array): void {
  const at = Start.board;
  const perDie = 1 / Math.max(1, sumOfColors(position, At.Bag));
  const drawn = position[At.SkipsInfection]
    ? 0
    : RATE[position[At.Track]] - position[At.SparedDice];
  describeCells(position, drawn, out);
  let worstRisk = 0;
  for (let region = 0; region < Count.Regions; region++) {
    if (regionRisk[region] > worstRisk) worstRisk = regionRisk[region];
  }
  out[at + Board.worstRisk] = worstRisk;
  for (let color = 0; color < Count.Colors; color++) {
    const center = position[At.Center + color];
    const bagShare = position[At.Bag + color] * perDie;
    out[at + Board.bagShare + color] = bagShare;
    out[at + Board.center + color] = center / 4;
    if (!position[At.Cured + color]) continue;
    out[at + Board.curedInCenter] += center / 4;
    out[at + Board.curedColorsInCenter] += Number(center > 0) / 2;
    out[at + Board.curedBagShare] += bagShare;
  }
  const { trying } = scored;
  if (trying < 0) return;
  const chance = cureChanceOf(position, position[At.Current], trying);
  out[at + Board.tryChance] = chance;
  out[at + Board.tryWins] = sumOfColors(position, At.Cured) === Count.Colors - 1 ? chance : 0;
  out[at + Board.tryClearsCenter] = (chance * position[At.Center + trying]) / 3;
}
