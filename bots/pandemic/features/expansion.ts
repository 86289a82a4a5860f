import { CUBES_PER_CITY } from '../../../src/games/pandemic/rules';
import { firstBit, MASK_SIZE } from '../model/cards';
import { cubesInSupply } from '../model/cubes';
import { outbreakWeight } from '../model/disease';
import { At, Count, NONE, Odds, PURPLE, type Position } from '../model/layout';
import {
  cityCures,
  cubesAt,
  hasPurple,
  isCured,
  isEradicated,
  mayLeave,
  turnsAtLowRate,
  turnsLeft,
} from '../model/position';
import { outlooks } from '../score/cures';
import { actionsToClear, purpleReadiness } from '../score/purple';
import { Expansion, Feature, Height, Option, Purple, Strain } from './layout';

const LEGENDARY_EPIDEMICS = 7;

/** It reads features that have been written already. */
function describeOption(position: Position, option: number, out: Float32Array): void {
  const at = Feature.expansion + option;
  out[at + Option.on] = 1;
  out[at + Option.turns] = out[Feature.turns];
  out[at + Option.outbreaks] = out[Feature.outbreakCount];
  out[at + Option.cures] = cityCures(position) / 3;
  out[at + Option.lacking] = out[Feature.lacking];
  out[at + Option.epidemicsToCome] = out[Feature.epidemicsToCome];
  out[at + Option.risk] = out[Feature.height + (CUBES_PER_CITY - 1) * Height.size + Height.soon];
  out[at + Option.cubes] = out[Feature.mostCubes];
  out[at + Option.seats] = (position[At.Seats] - 3) / 2;
}

function markBits(mask: number, at: number, out: Float32Array): void {
  for (; mask; mask &= mask - 1) out[at + firstBit(mask)] = 1;
}

function describeStrain(position: Position, out: Float32Array): void {
  const at = Feature.expansion + Expansion.virulent;
  const strain = position[At.Strain];
  out[at + Strain.named] = 1;
  out[at + Strain.cured] = Number(isCured(position, strain));
  out[at + Strain.eradicated] = Number(isEradicated(position, strain));
  if (!isCured(position, strain)) out[at + Strain.cureWorth] = outlooks[strain].worth;
  out[at + Strain.cubes] = position[At.CubesOnBoard + strain] / 12;
  out[at + Strain.shortage] = Math.max(0, 12 - cubesInSupply(position, strain)) / 6;
  for (let city = 0; city < Count.Cities; city++) {
    const cubes = cubesAt(position, city, strain);
    if (cubes > 0) out[at + Strain.cities + cubes - 1] += 0.3;
    if (cubes < CUBES_PER_CITY) continue;
    const soon = position[At.OddsSoon + city] / Odds.Sure;
    out[at + Strain.outbreaksSoon] += (soon * outbreakWeight(position, strain)) / 2;
  }
  for (let pawn = 0; pawn < position[At.Seats]; pawn++) {
    if (!mayLeave(position, pawn)) out[at + Strain.heldPawns] += 0.5;
  }
  markBits(position[At.StrainEffects], at + Strain.inForce, out);
  markBits(position[At.StrainCards], at + Strain.toCome, out);
}

function describePurple(position: Position, out: Float32Array): void {
  const at = Feature.expansion + Expansion.purple;
  out[at + Purple.cured] = Number(isCured(position, PURPLE));
  out[at + Purple.eradicated] = Number(isEradicated(position, PURPLE));
  if (isEradicated(position, PURPLE)) return;
  out[at + Purple.cubes] = position[At.CubesOnBoard + PURPLE] / 6;
  out[at + Purple.shortage] = Math.max(0, 6 - cubesInSupply(position, PURPLE)) / 3;
  out[at + Purple.cardsToCome] = MASK_SIZE[position[At.MutationCards]] / 2;
  for (let card = Count.Cities; card < Count.InfectionCards; card++) {
    if (position[At.Layer + card] >= 0) out[at + Purple.flipsToCome] += 0.5;
  }
  for (let city = 0; city < Count.Cities; city++) {
    const cubes = cubesAt(position, city, PURPLE);
    if (cubes === 0) continue;
    const soon = position[At.OddsSoon + city] / Odds.Sure;
    out[at + Purple.cities + cubes - 1] += cubes / 4;
    out[at + (cubes === CUBES_PER_CITY ? Purple.outbreaksSoon : Purple.cubesSoon)] += soon / 2;
  }
  if (isCured(position, PURPLE)) return;
  const actions = actionsToClear(position);
  out[at + Purple.readiness] = purpleReadiness(position);
  out[at + Purple.toClear] = actions / 16;
  out[at + Purple.toClearPerTurn] = Math.min(2, actions / 4 / (turnsLeft(position) + 1));
}

/** Writes nothing in a game of the base set. Call it last. */
export function describeExpansion(position: Position, out: Float32Array): void {
  if (position[At.EpidemicsInGame] >= LEGENDARY_EPIDEMICS)
    describeOption(position, Expansion.legendary, out);
  if (position[At.HasBrink]) {
    describeOption(position, Expansion.brink, out);
    out[Feature.expansion + Expansion.lowRate] = turnsAtLowRate(position) / 3;
  }
  if (position[At.HasStrain]) describeOption(position, Expansion.strain, out);
  if (position[At.Strain] !== NONE) describeStrain(position, out);
  if (hasPurple(position)) {
    describeOption(position, Expansion.mutation, out);
    describePurple(position, out);
  }
}
