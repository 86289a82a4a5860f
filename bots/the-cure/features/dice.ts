import { TRACK } from '../../../src/games/the-cure/rules';
import { eventActsOnArrival, roleActsOnArrival } from '../model/cards';
import {
  diceReady,
  flightsReady,
  ready,
  sailsReady,
  samplesReady,
  treatsReady,
} from '../model/dice';
import {
  At,
  cellOf,
  Count,
  currentRegion,
  diceInRegion,
  heldAt,
  Pending,
  sumOfColors,
  type Position,
} from '../model/position';
import * as T from '../model/tables';
import { firstTreat, regionRisk, secondTreat } from './board';
import { Board, Dice, Reroll, Start } from './layout';

export function describeDice(position: Position, out: Float32Array): void {
  const at = Start.dice;
  const pending: Pending = position[At.Pending];
  const dice = diceReady(position);
  if (pending === Pending.Cure) out[at + Dice.cureRoll] = 1;
  if (pending !== Pending.Reroll && dice === 0) return;

  const region = currentRegion(position);
  const treats = treatsReady(position);
  const samples = samplesReady(position);
  const flights = flightsReady(position);
  const sails = sailsReady(position);
  const riskHere = regionRisk[region];
  let riskInReach = riskHere;
  // What the treats can do: as the dice lie, with one more treat, and with a flight.
  let gain = 0;
  let withTreat = 0;
  let withFlight = 0;
  const dual = ready(position, T.SAIL_TREAT) + ready(position, T.FLY_TREAT);
  for (let other = 0; other < Count.Regions; other++) {
    const one = firstTreat[other];
    const two = one + secondTreat[other];
    const flown = treats > 1 ? two : treats * one;
    if (flown > withFlight) withFlight = flown;
    const way = flights > 0 ? Number(other !== region) : T.distance(region, other);
    if (way > flights + sails) continue;
    const left = treats - Math.max(0, way - (flights + sails - dual));
    const asIs = left > 1 ? two : left * one;
    const withMore = left > 0 ? two : one;
    if (regionRisk[other] > riskInReach) riskInReach = regionRisk[other];
    if (asIs > gain) gain = asIs;
    if (withMore > withTreat) withTreat = withMore;
  }
  // A color is collected if the player holds a sample of it.
  let uncured = 0;
  let collected = 0;
  let collectedHere = 0;
  for (let color = 0; color < Count.Colors; color++) {
    if (!position[At.Cured + color]) uncured += position[At.Center + color];
    if (position[heldAt(position[At.Current], color)] === 0) continue;
    collected += position[At.Center + color];
    collectedHere += position[cellOf(region, color)];
  }
  const center = sumOfColors(position, At.Center);
  out[at + Dice.ready] = dice / 4;
  out[at + Dice.treats] = treats / 4;
  out[at + Dice.samples] = samples / 3;
  out[at + Dice.flights] = Math.min(1, flights) / 2;
  out[at + Dice.sails] = Math.min(2, sails) / 3;
  out[at + Dice.containable] = Math.min(center, 3 * ready(position, T.CONTAIN)) / 3;
  out[at + Dice.crosses] = ready(position, T.CROSS) / 2;
  out[at + Dice.samplesOfUncured] = Math.min(samples, uncured) / 2;
  out[at + Dice.samplesOfCollected] = Math.min(samples, collected) / 2;
  out[at + Dice.samplesAfterTreats] =
    Math.min(samples, collected + Math.min(treats, collectedHere)) / 2;
  out[at + Dice.treatsForRiskHere] = (Math.min(treats, 2) * riskHere) / 2;
  out[at + Dice.treatsForRiskInReach] = (Math.min(treats, 2) * riskInReach) / 2;
  out[at + Dice.usableTreats] = Math.min(treats, center + 2 * diceInRegion(position, region)) / 4;
  out[at + Dice.harmlessLeft] = position[At.HarmlessLeft];
  out[at + Dice.eventActsOnArrival] = Number(eventActsOnArrival(position));
  out[at + Dice.helicopters] = ready(position, T.HELICOPTER) / 2;
  out[at + Dice.roleActsOnArrival] = roleActsOnArrival(position) ? riskInReach - riskHere : 0;
  out[at + Dice.treatGain] = 2 * gain;
  if (pending !== Pending.Reroll) return;

  const reroll = Start.reroll;
  const isExposed = position[At.HarmlessLeft] === 0;
  const risksAlarm = isExposed && T.TO_ALARM[position[At.Track]] === 1;
  const worstRisk = out[Start.board + Board.worstRisk];
  out[reroll + Reroll.pending] = 0.5;
  out[reroll + Reroll.risksAlarm] = Number(risksAlarm) / 2;
  out[reroll + Reroll.centerAtAlarm] = risksAlarm ? center / 6 : 0;
  out[reroll + Reroll.riskHere] = riskHere / 2;
  out[reroll + Reroll.riskInReach] = riskInReach / 2;
  out[reroll + Reroll.uncuredInCenter] = Math.min(1, uncured) / 2;
  out[reroll + Reroll.collectedInCenter] = Math.min(1, collected) / 2;
  out[reroll + Reroll.samplesOfCollectedHere] = Math.min(samples, collectedHere) / 2;
  out[reroll + Reroll.riskOutOfReach] = treats > 0 ? (worstRisk - riskInReach) / 2 : 0;
  out[reroll + Reroll.gainByTreat] = withTreat - gain;
  out[reroll + Reroll.gainByTravel] = withFlight - gain;
  out[reroll + Reroll.risksLoss] = Number(isExposed && position[At.Track] === TRACK.end - 1);
}
