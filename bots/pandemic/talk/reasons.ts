// The reason for a deed: a fact of the game that the plan acts on, and the best plan without it does not.
import type { Seat } from '../../../src/games/core';
import type { Reason } from '../../../src/games/core/talk';
import {
  CITIES,
  CITY,
  cityCards,
  COLORS,
  colorsOf,
  CUBES_PER_CITY,
  cubesOnBoard,
  cubeSupply,
  isCity,
  type City,
  type Color,
  type Pandemic,
  type View,
} from '../../../src/games/pandemic/rules';
import { numberOf } from '../model/cards';
import { positionOf } from '../model/from-view';
import { At, type Position } from '../model/layout';
import { distance, drives } from '../model/map';
import { countOf, hasStation, holds, isCured, isEradicated } from '../model/position';
import { passesAnyCard } from '../model/roles';
import { danger } from '../score/risk';
import type { Deed } from './deeds';
import { canCureWithHand, countIn, dangerIn, handOf, isLowSupply, mostCubesIn } from './facts';

/** A deed, with the table's view on both sides of it, and the plans with it and without. */
export interface Case {
  seat: Seat;
  deed: Deed;
  before: View;
  /** It is `before` if the deed awaits consent. */
  now: View;
  after: Position;
  without: Position;
}

/** A reason, and the city or the color that it is about. */
export interface Ground {
  reason: Reason<Pandemic>;
  topic?: City | Color;
}

interface Motive extends Ground {
  /** The actions that a plan leaves between the team and this end: 0 or less once it is reached. */
  gap(plan: Position): number;
  /** A plan that ends farther off than this is not about it. */
  reach: number;
}

const FEWEST_CUBES = 2;
const FEWEST_CARDS = 2;

const named = ({ seat }: Case, other: Seat) => (other === seat ? {} : { other });
const tense = ({ before, now }: Case) => (before === now ? {} : { was: true });
const way = (plan: Position, pawn: Seat, city: number) =>
  distance(plan, plan[At.Pawn + pawn], city);

const dangerGround = (matter: Case, city: City): Ground => ({
  reason: { ...dangerIn(matter.before, city), ...tense(matter) },
  topic: city,
});

function wouldHold({ now, seat }: Case, taker: Seat, card: City): Ground {
  const hand = handOf(now, taker, CITY[card].color, seat);
  return { reason: { type: 'wouldHold', ...hand, card, count: hand.count + 1 }, topic: hand.color };
}

const holding = ({ now, seat }: Case, holder: Seat, color: Color): Ground => ({
  reason: { type: 'holds', ...handOf(now, holder, color, seat) },
  topic: color,
});

function cures(matter: Case, pawns: Seat[]): Motive[] {
  return pawns.flatMap((pawn) =>
    colorsOf(matter.now)
      .filter((color) => canCureWithHand(matter.now, pawn, color))
      .map((color) => ({
        reason: { type: 'canCure', ...named(matter, pawn), color },
        topic: color,
        gap: (plan) =>
          isCured(plan, COLORS.indexOf(color)) ? 0 : 1 + plan[At.ToStation + plan[At.Pawn + pawn]],
        reach: 4,
      })),
  );
}

/** Each card that would add to a collection at least as large as its holder's. */
function handOvers(matter: Case, pawns: Seat[]): Motive[] {
  const { now } = matter;
  const motiveOf = (giver: Seat, taker: Seat, name: City): Motive | [] => {
    const { color } = CITY[name];
    const count = countIn(now, taker, color) + 1;
    if (now.cures[color] || count < Math.max(FEWEST_CARDS, countIn(now, giver, color))) return [];
    if (canCureWithHand(now, taker, color)) return [];
    const card = numberOf(name);
    const gap = (plan: Position) => {
      if (holds(plan, taker, card)) return -count;
      // The card has gone into the cure that it made possible, or is lost.
      if (!holds(plan, giver, card))
        return isCured(plan, COLORS.indexOf(color)) ? -count : Infinity;
      if (passesAnyCard(plan, giver, taker))
        return way(plan, giver, plan[At.Pawn + taker]) === 0 ? 1 : Infinity;
      const ways = [way(plan, giver, card), way(plan, taker, card)];
      return ways.includes(0) ? 1 + ways[0] + ways[1] : Infinity;
    };
    return { ...wouldHold(matter, taker, name), gap, reach: 4 };
  };
  return now.players.flatMap((player, giver) =>
    [...now.players.keys()]
      .filter((taker) => taker !== giver && (pawns.includes(giver) || pawns.includes(taker)))
      .flatMap((taker) => cityCards(player).flatMap((card) => motiveOf(giver, taker, card))),
  );
}

function eradications(matter: Case): Motive[] {
  return colorsOf(matter.before)
    .filter((color) => matter.before.cures[color] === 'cured')
    .map((color) => ({
      reason: {
        type: 'lastCubes',
        color,
        count: cubesOnBoard(matter.before, color),
        ...tense(matter),
      },
      topic: color,
      gap: (plan) => (isEradicated(plan, COLORS.indexOf(color)) ? 0 : 1),
      reach: 0,
    }));
}

/** The worst first. */
function dangersOf(view: View): City[] {
  const position = positionOf(view);
  const riskOf = (city: City) =>
    danger(position, numberOf(city)) * (1 + position[At.OddsSoon + numberOf(city)]);
  return CITIES.filter((city) => mostCubesIn(view, city) >= FEWEST_CUBES).sort(
    (a, b) => mostCubesIn(view, b) - mostCubesIn(view, a) || riskOf(b) - riskOf(a),
  );
}

function dangers(matter: Case, pawns: Seat[]): Motive[] {
  const { before, seat, deed } = matter;
  const start = positionOf(before);
  return dangersOf(before).flatMap((name): Motive | [] => {
    const city = numberOf(name);
    const nearest = (plan: Position) => Math.min(...pawns.map((pawn) => way(plan, pawn, city)));
    // Cubes that the mover removes are no reason for moving another pawn.
    const isByPawn = pawns.includes(seat) || ('city' in deed && deed.city === name);
    const gap = (plan: Position) =>
      isByPawn && plan[At.Cubes + city] < start[At.Cubes + city] ? 0 : 1 + nearest(plan);
    const reach = mostCubesIn(before, name) === CUBES_PER_CITY ? 3 : 1;
    return { ...dangerGround(matter, name), gap, reach };
  });
}

/** For a deed that is a means to an end: the end that the plan comes nearer to than its rival. */
function endServed(matter: Case, motives: Motive[]): Ground | undefined {
  const { after, without } = matter;
  const served = motives.filter(
    ({ gap, reach }) => gap(after) <= reach && gap(after) < gap(without),
  );
  return served.find(({ gap }) => gap(after) <= 0) ?? served[0];
}

const endsOf = (matter: Case, pawns: Seat[]): Motive[] => [
  ...cures(matter, pawns),
  ...handOvers(matter, pawns),
  ...eradications(matter),
  ...dangers(matter, pawns),
];

function whyBuilt(matter: Case, city: City): Ground | undefined {
  const { before, without } = matter;
  const count = Math.min(...before.stations.map((at) => drives(numberOf(at), numberOf(city))));
  const isRemote = count > 1 && !hasStation(without, numberOf(city));
  return (
    endServed(matter, cures(matter, [...before.players.keys()])) ??
    (isRemote ? { reason: { type: 'remote', city, count } } : undefined)
  );
}

function whyTreated(matter: Case, city: City): Ground | undefined {
  if (mostCubesIn(matter.before, city) === CUBES_PER_CITY) return dangerGround(matter, city);
  const { color } = CITY[city];
  const count = cubeSupply(matter.before, color);
  if (!isLowSupply(matter.before, color) || !matter.before.cubes[city]?.[color])
    return dangerGround(matter, city);
  return { reason: { type: 'fewCubes', color, count, ...tense(matter) }, topic: city };
}

function whyPassed(matter: Case, taker: Seat, card: City): Ground | undefined {
  const { color } = CITY[card];
  // A lone card, or one of a cured color, is passed for a flight or a station.
  const count = countIn(matter.before, taker, color) + 1;
  if (matter.now.cures[color] || count < FEWEST_CARDS)
    return endServed(matter, endsOf(matter, [taker]));
  return matter.before === matter.now
    ? wouldHold(matter, taker, card)
    : holding(matter, taker, color);
}

/** The color of which the rival plan would have given up a card. */
function whyLetGo(matter: Case): Ground | undefined {
  const { seat, now, after, without } = matter;
  const kept = colorsOf(now).find(
    (color, suit) =>
      !now.cures[color] &&
      countOf(after, seat, suit) > countOf(without, seat, suit) &&
      countIn(now, seat, color) >= FEWEST_CARDS,
  );
  return kept && holding(matter, seat, kept);
}

function whyPlayed(matter: Case, deed: Extract<Deed, { type: 'played' }>): Ground | undefined {
  const { before, now } = matter;
  const cities = [deed.city ?? [], deed.cards ?? []].flat().filter(isCity);
  const site = cities.find(
    (city) => now.stations.includes(city) && !before.stations.includes(city),
  );
  if (site) return whyBuilt(matter, site);
  const taker = deed.pawn ?? matter.seat;
  const gained = cities.find(
    (card) => now.players[taker].hand.includes(card) && !before.players[taker].hand.includes(card),
  );
  if (gained) return whyPassed(matter, taker, gained);
  const pawns = deed.pawn === undefined ? [...before.players.keys()] : [deed.pawn];
  const worst = dangersOf(before);
  const aimedAt = deed.pawn === undefined && worst.find((city) => cities.includes(city));
  if (aimedAt) return dangerGround(matter, aimedAt);
  const end = endServed(matter, endsOf(matter, pawns));
  if (end) return end;
  if (before.step === 'discard') return { reason: { type: 'handLimit' } };
  // What is left is an event against the infection cards that are about to be drawn.
  const isDefense = before.progress !== 'actions' && cities.length === 0 && deed.pawn === undefined;
  const start = positionOf(before);
  const atRisk = isDefense && worst.find((city) => start[At.OddsNow + numberOf(city)] > 0);
  return atRisk ? dangerGround(matter, atRisk) : undefined;
}

/** It is `undefined` if no plain fact tells the two plans apart. */
export function groundFor(matter: Case): Ground | undefined {
  const { seat, deed, now } = matter;
  switch (deed.type) {
    case 'cured':
      return { reason: { type: 'cures', count: Object.keys(now.cures).length }, topic: deed.color };
    case 'eradicated':
      return { reason: { type: 'gone', color: deed.color }, topic: deed.color };
    case 'gave':
      return whyPassed(matter, deed.other, deed.card);
    case 'took':
      return whyPassed(matter, seat, deed.card);
    case 'treated':
      return whyTreated(matter, deed.cards[0]);
    case 'built':
      return whyBuilt(matter, deed.city);
    case 'played':
      return whyPlayed(matter, deed);
    case 'discarded':
      return whyLetGo(matter);
    default:
      return endServed(matter, endsOf(matter, [deed.type === 'escorted' ? deed.pawn : seat]));
  }
}
