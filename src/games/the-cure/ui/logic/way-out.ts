// When the bag is too short for the draw that ends a turn, this looks through the legal moves for a
// way to fill it, to skip the draw, or to win first.
import type { Seat } from '../../../core';
import {
  COLORS,
  cureBonus,
  cureChance,
  facesOf,
  isAction,
  isEventMove,
  legalMoves,
  type Color,
} from '../../rules';
import { listDice, inputOf, rateAt, readyDice, REGIONS, samplesOf } from '../../rules';
import {
  areNeighbors,
  EVENT,
  shownDie,
  sum,
  total,
  TREATS_IN_A_ROW,
  usesOf,
  whyIllegal,
} from '../../rules';
import type { EventId, Move, Region, View } from '../../rules';
import { rehearse } from './rehearse';

/**
 * - `sure`: the moves save the turn.
 * - `luck`: they may, since the last one rolls for a cure or turns up an event.
 * - `reroll`, `teammate`: it takes other faces, or another player's move. There are no moves.
 */
export interface WayOut {
  kind: (typeof KINDS)[number];
  moves: Move[];
}

/** Each allows all that the one before it does. */
const KINDS = ['sure', 'luck', 'reroll', 'teammate'] as const;

const MOST_JOURNEYS = 2;

interface Search {
  kind: WayOut['kind'];
  /** The one disease that this search may sample and cure. */
  color?: Color;
  /** It spends nothing but dice. */
  isThrifty?: boolean;
}

interface Position {
  view: View;
  /** How many more dice may show any face. */
  wild: number;
  journeys: number;
  moves: Move[];
}

export const isBagShort = (view: View): boolean =>
  !view.result && !view.quietNight && total(view.bag) < rateAt(view.track);

/** All other colors fill the bag alike. */
const matters = (view: View, color: Color, search: Search) =>
  color === search.color || view.cured.includes(color);

const isJourney = ({ name }: Move) => name === 'fly' || name === 'sail' || name === 'helicopter';

/** `legalMoves` lists a purchase with one die or sample. This names as many as it can take. */
function widen(view: View, move: Move): Move {
  switch (move.name) {
    case 'contain':
    case 'sterilization':
      return { ...move, colors: listDice(view.center).slice(0, inputOf(move, 'centerDice')!.most) };
    case 'remoteTreatment': {
      const [{ color }] = move.dice;
      const dice = REGIONS.flatMap((region) =>
        listDice(view.regions[region]).map((each) => ({ region, color: each })),
      ).sort((a, b) => Number(b.color === color) - Number(a.color === color));
      return { ...move, dice: dice.slice(0, inputOf(move, 'regionDice')!.most) };
    }
    case 'steadyHands': {
      const [{ face }] = move.dice;
      const treats = (die: number) => Number(usesOf(view.dice[die].face).includes('treat'));
      const idleFirst = readyDice(view).sort((a, b) => treats(a) - treats(b));
      const dice = idleFirst.slice(0, inputOf(move, 'faces')!.most).map((die) => ({ die, face }));
      return { ...move, dice };
    }
    case 'courier': {
      const [color] = move.colors;
      return { ...move, colors: Array(samplesOf(view.players[move.from], color)).fill(color) };
    }
    default:
      return move;
  }
}

/** Whether `to` has dice that the player's own region lacks, or that arriving would move. */
function hasMore(view: View, to: Region, search: Search): boolean {
  const { role, region } = view.players[view.current];
  const [here, there] = [view.regions[region], view.regions[to]];
  if (view.fieldHospital || role === 'containment-specialist' || total(here) === 0)
    return total(there) > 0;
  return COLORS.some((color) => matters(view, color, search) && there[color] > here[color]);
}

/** What matters of a move to `search`, which tries one move of each gist. `null` if it is no help. */
function gistOf({ view, wild, journeys }: Position, move: Move, search: Search): unknown[] | null {
  const kindOf = (color: Color) => matters(view, color, search) && color;
  const { face, status } = (isAction(move) && view.dice[move.die ?? -1]) || {};
  const die = [status, wild && face ? TREATS_IN_A_ROW[face] : face];
  if (isJourney(move) && journeys === MOST_JOURNEYS) return null;
  if (isEventMove(move) && search.isThrifty) return null;
  const leadsOn = (to: Region) =>
    journeys === 0 && REGIONS.some((next) => areNeighbors(to, next) && hasMore(view, next, search));
  switch (move.name) {
    case 'sail':
      return hasMore(view, move.to, search) || leadsOn(move.to) ? [die, move.to] : null;
    case 'fly':
      return hasMore(view, move.to, search) ? [die, move.to] : null;
    case 'helicopter':
      return move.pawn === view.current && hasMore(view, move.to, search) ? [die, move.to] : null;
    case 'airlift':
      return [move.pawn === view.current && hasMore(view, move.to, search) && move.to];
    case 'treat':
    case 'cross':
      return [die, move.from, kindOf(move.color)];
    case 'admit':
      return [kindOf(move.color)];
    case 'sample':
    case 'findCure':
      return move.color === search.color ? [die] : null;
    case 'giveSamples':
      return move.color === search.color && move.to === view.current ? [] : null;
    case 'courier':
      return [move.to === view.current && move.colors[0] === search.color && move.from];
    case 'remoteTreatment':
      return [kindOf(move.dice[0].color)];
    case 'steadyHands':
      return [move.dice[0].face];
    case 'secondOpinion':
      return [view.cureRoll!.rolls[move.index]];
    case 'reroll':
    case 'endTurn':
      return null;
    default:
      return [];
  }
}

/** Puts one unspent die of each face in place of the unspent dice, if `wild` is not used up. */
function withAnyFace(view: View, wild: number): View {
  const faces = [...new Set(facesOf(view.players[view.current].role))];
  const fresh = wild && view.progress === 'acting' ? faces.map(shownDie) : [];
  const used = view.dice.map(({ face }) => ({ face, status: 'spent' as const }));
  return { ...view, dice: [...used, ...fresh.filter(({ status }) => status === 'ready')] };
}

function positionsAfter(position: Position, search: Search): Position[] {
  const { view } = position;
  const seats: Seat[] = search.kind === 'teammate' ? [...view.players.keys()] : [view.current];
  const tried = new Set<string>();
  return seats.flatMap((seat) =>
    legalMoves(view, seat).flatMap((listed) => {
      const gist = gistOf(position, listed, search);
      const key = JSON.stringify([listed.name, gist]);
      if (!gist || tried.has(key)) return [];
      tried.add(key);
      const move = widen(view, listed);
      const after = rehearse(view, seat, move, search.kind !== 'sure');
      const spends = isAction(move) && readyDice(view).some((die) => die === move.die);
      const wild = Math.max(0, position.wild - Number(spends));
      return {
        view: position.wild && spends ? withAnyFace(after, wild) : after,
        wild,
        journeys: position.journeys + Number(isJourney(move)),
        moves: [...position.moves, move],
      };
    }),
  );
}

const keyOf = ({ view, wild, journeys }: Position) =>
  JSON.stringify([
    [wild, journeys, view.step, view.progress, view.treating?.left, view.fieldHospital],
    [view.players, view.regions, view.center, view.cdc, view.events.toSorted()],
    readyDice(view)
      .map((die) => view.dice[die].face)
      .sort(),
  ]);

const promiseOf = ({ view }: Position) =>
  2 * total(view.bag) + total(view.center) + total(view.cdc);

/** Depth first, and toward the fullest bag. */
function movesOut(start: View, search: Search): Move[] | null {
  const mayReroll = search.kind === 'reroll' || search.kind === 'teammate';
  const wild = mayReroll ? readyDice(start).length : 0;
  const view = wild ? withAnyFace(start, wild) : start;
  const stack: Position[] = [{ view, wild, journeys: 0, moves: [] }];
  const seen = new Set<string>();
  for (let position; (position = stack.pop());) {
    const next = positionsAfter(position, search).sort((a, b) => promiseOf(b) - promiseOf(a));
    const saved = next.find((each) => !isBagShort(each.view));
    if (saved) return saved.moves;
    for (const each of next.reverse()) {
      const key = keyOf(each);
      if (!seen.has(key)) stack.push(each);
      seen.add(key);
    }
  }
  return null;
}

/** The colors of which the current player might hold enough samples for a cure this turn. */
function curableColors(view: View, kind: WayOut['kind']): Color[] {
  const me = view.players[view.current];
  const affords = (event: EventId) => total(view.cdc) >= EVENT[event].price;
  const givers = kind === 'teammate' || affords('courier') ? view.players : [me];
  const samplers = readyDice(view).filter(
    (die) =>
      kind !== 'luck' || affords('steady-hands') || usesOf(view.dice[die].face).includes('sample'),
  );
  return COLORS.filter((color) => {
    const most = sum(givers.map((giver) => samplesOf(giver, color))) + samplers.length;
    return !view.cured.includes(color) && cureChance(color, most, cureBonus(me.role)) > 0;
  });
}

/** Whether what comes after `move` cannot be planned before it is made. */
const isChancy = (view: View, move: Move) =>
  move.name === 'findCure' ||
  move.name === 'secondOpinion' ||
  (isEventMove(move) && view.unseenEvents.length > 0);

/** Whether `moves` can be made in this order, and leave enough dice in the bag. */
function saves(view: View, [move, ...rest]: Move[]): boolean {
  if (!move) return !isBagShort(view);
  return !whyIllegal(view, view.current, move) && saves(rehearse(view, view.current, move), rest);
}

function withoutDetours(view: View, moves: Move[]): Move[] {
  const shorter = moves
    .map((_, index) => moves.toSpliced(index, 1))
    .findLast((rest) => saves(view, rest));
  return shorter ? withoutDetours(view, shorter) : moves;
}

function wayOfKind(view: View, kind: WayOut['kind']): WayOut | null {
  if (kind === 'sure') {
    const moves = movesOut(view, { kind, isThrifty: true }) ?? movesOut(view, { kind });
    return moves && { kind, moves: withoutDetours(view, moves) };
  }
  for (const color of [undefined, ...curableColors(view, kind)]) {
    const moves = movesOut(view, { kind, color });
    if (!moves) continue;
    const known = kind === 'luck' ? moves.findIndex((move) => isChancy(view, move)) + 1 : 0;
    return { kind, moves: moves.slice(0, known) };
  }
  return null;
}

function bestWay(view: View): WayOut | null {
  if (!isBagShort(view) || (view.step !== 'actions' && view.step !== 'failedCure')) return null;
  const hasHelpers = view.players.some(
    ({ role, helicopters }, seat) =>
      seat !== view.current && (role === 'researcher' || helicopters > 0),
  );
  for (const kind of KINDS) {
    if (kind === 'reroll' && readyDice(view).length === 0) continue;
    if (kind === 'teammate' && !hasHelpers) continue;
    const way = wayOfKind(view, kind);
    if (way) return way;
  }
  return null;
}

/** The coach, the buttons and a warning all ask about the same view. */
const ways = new WeakMap<View, WayOut | null>();

/** The most reliable way to survive the end of a turn that would be lost now, if there is any. */
export function wayOut(view: View): WayOut | null {
  if (!ways.has(view)) ways.set(view, bestWay(view));
  return ways.get(view) ?? null;
}
