// What must hold for each reason to be true. A figure for the plan that was not played cannot be
// read from the game, so it need only be the worse one.
import { isSay } from '../../../src/games/core';
import {
  alarmChance,
  CURE_TARGET,
  cureBonus,
  cureChance,
  cureTotal,
  diceWith,
  facesOf,
  INFECTION_FACES,
  nextAlarm,
  rateAt,
  REGIONS,
  samplesOf,
  skipsInfection,
  spacesDue,
  sparedDice,
  sum,
  total,
  TRACK,
  turnOdds,
  usesOf,
  type Color,
  type TheCure,
  type View,
} from '../../../src/games/the-cure/rules';
import { retired } from '../../partner/facts';
import { hadTask, isBest, wasAsked } from '../../partner/grounds';
import type { Checks, Grounds } from '../../partner/types';

type Why = Grounds<TheCure>;

const percentOf = (chance: number) => Math.round(100 * chance);
const shareOf = <Item>(items: readonly Item[], isSuch: (item: Item) => boolean) =>
  items.filter(isSuch).length / items.length;

const samplesBySeat = ({ players }: View, color: Color) =>
  players.map((player) => samplesOf(player, color));

const oddsOf = ({ players }: View, seat: number, color: Color) =>
  cureChance(color, samplesOf(players[seat], color), cureBonus(players[seat].role));

const colorsGiven = ({ moves }: Why, taker: number) =>
  moves
    .flatMap(({ facts }) => facts)
    .flatMap((fact) => (fact.type === 'gave' && fact.other === taker ? fact.color : []));

/** The position in which the speaker made its last move. */
const atLastMove = ({ moves, seat, now }: Why): View =>
  moves.findLast((moment) => moment.seat === seat)?.before ?? now;

/** Whether one more die, where the speaker last decided, had this chance of ending the game or not. */
function isAlarmRisk(percent: number, why: Why, isLoss: boolean): boolean {
  const view = atLastMove(why);
  const isLast = nextAlarm(view.track) === TRACK.end;
  return isLast === isLoss && percent === percentOf(alarmChance(view, 1));
}

export const REASONS: Checks<TheCure>['reasons'] = {
  outbreakOdds: ({ region, percent, without }, { now }) =>
    percent === percentOf(turnOdds(now)[region].outbreak) && percent < without,
  cureOdds({ color, percent, without }, { now }) {
    const best = Math.max(...now.players.map((_, seat) => oddsOf(now, seat, color)));
    return percent === percentOf(best) && percent > without;
  },
  pooled: ({ color, count, without }, { now }) =>
    count === Math.max(...samplesBySeat(now, color)) && count > without,
  teamSamples: ({ color, count, without }, { now }) =>
    count === sum(samplesBySeat(now, color)) && count > without,
  centerLeft: ({ count, without }, { now }) => count === total(now.center) && count < without,
  mapLeft: ({ count, without }, { now }) =>
    count === sum(REGIONS.map((region) => total(now.regions[region]))) && count < without,
  bagLeft: ({ count, without }, { now }) => count === total(now.bag) && count > without,
  spared: ({ count }, { now }) =>
    count === (skipsInfection(now) ? rateAt(now.track) : sparedDice(now)),
  beside: ({ pawn, color, count }, { now }) =>
    now.regions[now.players[pawn].region][color] === count,
  together: ({ pawn, other, color }, { now: { players } }) =>
    players[pawn].region === players[other].region &&
    [pawn, other].every((seat) => samplesOf(players[seat], color) > 0),
  holdsMore({ other, color }, { now, owner }) {
    const held = samplesBySeat(now, color);
    return held[other] > held[owner];
  },
  triesSooner: ({ other, percent }, why) =>
    colorsGiven(why, other).some((color) => percent === percentOf(oddsOf(why.now, other, color))),
  addsSooner: ({ other }, why) =>
    colorsGiven(why, other).some((color) => samplesOf(why.now.players[other], color) > 0),
  tryOdds({ percent }, { moves, seat }) {
    const tries = moves.flatMap(({ move, before }) =>
      !isSay(move) && move.name === 'findCure' ? oddsOf(before, seat, move.color) : [],
    );
    return tries.map(percentOf).includes(percent);
  },
  secondChance({ percent }, { moves }) {
    const { before, facts } = moves.at(-1)!;
    const die = facts.find((fact) => fact.type === 'cureRoll')?.rerolled;
    if (die === undefined || !before.cureRoll) return false;
    const rest = cureTotal(before, before.cureRoll) - before.cureRoll.rolls[die];
    const faces = INFECTION_FACES[before.cureRoll.color];
    return percent === percentOf(shareOf(faces, (pips) => rest + pips >= CURE_TARGET));
  },
  biohazard: ({ space }, why) =>
    spacesDue(atLastMove(why)) > 0 && space === atLastMove(why).track + 1,
  lostDie: (_, why) => diceWith(atLastMove(why), 'threat').length > 0,
  epidemicRisk: ({ percent }, why) => isAlarmRisk(percent, why, false),
  lossRisk: ({ percent }, why) => isAlarmRisk(percent, why, true),
  hopedFor: ({ use, percent }, { now, seat }) =>
    percent ===
    percentOf(shareOf(facesOf(now.players[seat].role), (face) => usesOf(face).includes(use))),
  asked: wasAsked,
  planned: (_, why) => hadTask(why, ({ status }) => status === 'planned'),
  best: isBest,
  agreed: (_, why) => hadTask(why, () => true),
  firstLook: (_, { gain }) => gain !== null && gain < 0,
  nearerCure: retired,
  outbreakRisk: retired,
  bag: retired,
  center: retired,
};
