import { REGION_LIMIT } from '../../../src/games/the-cure/rules';
import { cureChanceOf } from '../model/heuristics';
import { At, cellOf, Count, nextCell, sumOfColors, type Position } from '../model/position';
import { LANDING, RATE, TO_ALARM } from '../model/tables';
import { colorToTry } from '../score/score';
import { Board, Height, HEIGHT_SIZE, Start } from './layout';

/** By the number of dice in a cell: roughly its chance of breaking out soon, if dice land there. */
const RISK = Float64Array.of(0, 0.06, 0.3, 1);

/** By region, for the position that `describeBoard` saw last. */
export const regionRisk = new Float64Array(Count.Regions);

export function describeBoard(position: Position, out: Float32Array): void {
  const at = Start.board;
  const track = position[At.Track];
  const perDie = 1 / Math.max(1, sumOfColors(position, At.Bag));
  const drawn = position[At.SkipsInfection] ? 0 : RATE[track] - position[At.SparedDice];
  const heights = at + Board.height;
  const inRegions = at + Board.inRegions;
  const toAlarm = TO_ALARM[track];
  let worstRisk = 0;
  for (let region = 0; region < Count.Regions; region++) {
    const first = cellOf(region, 0);
    let risk = 0;
    for (let color = 0; color < Count.Colors; color++) {
      const cell = first + color;
      const dice = position[cell];
      if (dice === 0) continue;
      const landing = LANDING[cell];
      const fromBag = landing * position[At.Bag + color] * perDie;
      const height = heights + HEIGHT_SIZE * (dice - 1);
      out[height + (position[At.Cured + color] ? Height.cured : Height.uncured)] += 0.25;
      out[height + Height.fromBag] += 4 * fromBag;
      out[height + Height.fromNextDraw] += drawn * fromBag;
      out[height + Height.fromCenter] += (landing * position[At.Center + color]) / toAlarm;
      out[height + Height.landing] += landing;
      if (dice === REGION_LIMIT)
        out[at + Board.chainRisk] += 8 * fromBag * RISK[position[nextCell(cell)]];
      out[inRegions + color] += dice / 8;
      risk += RISK[dice] * (0.1 + 6 * fromBag);
    }
    regionRisk[region] = risk;
    if (risk > worstRisk) worstRisk = risk;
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
  const trying = colorToTry(position);
  if (trying < 0) return;
  const chance = cureChanceOf(position, position[At.Current], trying);
  out[at + Board.tryChance] = chance;
  out[at + Board.tryWins] = sumOfColors(position, At.Cured) === Count.Colors - 1 ? chance : 0;
  out[at + Board.tryClearsCenter] = (chance * position[At.Center + trying]) / 3;
}
