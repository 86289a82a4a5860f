// When the bag is too short for the draw that ends a turn, this looks through the legal moves for a
// way to fill it, to skip the draw, or to win first.
import type { Seat } from '../../../core';
import {
  areNeighbors,
  canDraw,
  COLORS,
  cureBonus,
  cureChance,
  EVENT,
  eventsInForce,
  givesFreely,
  hasHook,
  inputOf,
  isAction,
  isAffordable,
  isEventMove,
  legalMoves,
  listDice,
  moveFrom,
  readyDice,
  REGIONS,
  rollsForCure,
  samplesOf,
  setOf,
  shownDie,
  skipsInfection,
  sum,
  total,
  TREATS_IN_A_ROW,
  usefulFaces,
  usesOf,
  valuesOf,
  whyIllegal,
  type Color,
  type InputKind,
  type Move,
  type Region,
  type View,
} from '../../rules';
import { simulate } from './simulate';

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
  buysNoEvents?: boolean;
}

interface Position {
  view: View;
  /** How many more dice may show any face. */
  wild: number;
  journeys: number;
  moves: Move[];
}

export const isBagShort = (view: View): boolean =>
  !view.result && !skipsInfection(view) && !canDraw(view);

/** All other colors fill the bag alike. */
const matters = (view: View, color: Color, search: Search) =>
  color === search.color || view.cured.includes(color);

const isJourney = (move: Move) => isAction(move) && 'to' in move;

/** `legalMoves` lists a purchase with one die or sample. This names as many as it can take. */
function widen(view: View, move: Move): Move {
  const values = valuesOf(move);
  const { centerDice, regionDice, faces, samples, sender } = values;
  const most = (kind: InputKind) => inputOf(move, kind)!.most;
  if (centerDice) values.centerDice = listDice(view.center).slice(0, most('centerDice'));
  if (regionDice) {
    const isListed = (color: Color) => Number(color === regionDice[0].color);
    values.regionDice = REGIONS.flatMap((region) =>
      listDice(view.regions[region]).map((color) => ({ region, color })),
    )
      .sort((a, b) => isListed(b.color) - isListed(a.color))
      .slice(0, most('regionDice'));
  }
  if (faces) {
    const treats = (die: number) => Number(usesOf(view.dice[die].face).includes('treat'));
    const idleFirst = readyDice(view).sort((a, b) => treats(a) - treats(b));
    values.faces = idleFirst.slice(0, most('faces')).map((die) => ({ ...faces[0], die }));
  }
  if (samples)
    values.samples = Array(samplesOf(view.players[sender!], samples[0])).fill(samples[0]);
  return moveFrom(move, values);
}

/** Whether `to` has dice that the player's own region lacks, or that arriving would move. */
function hasMore(view: View, to: Region, search: Search): boolean {
  const { region } = view.players[view.current];
  const [here, there] = [view.regions[region], view.regions[to]];
  if (hasHook(view, view.current, 'onArrive') || total(here) === 0) return total(there) > 0;
  return COLORS.some((color) => matters(view, color, search) && there[color] > here[color]);
}

/** Whether a move takes the current player's pawn toward dice that it cannot reach now. */
function leadsToMore({ view, journeys }: Position, move: Move, search: Search): boolean {
  const { pawn = view.current, destination } = valuesOf(move);
  if (pawn !== view.current || !destination) return false;
  const leadsOn = (next: Region) => areNeighbors(destination, next) && hasMore(view, next, search);
  return (
    hasMore(view, destination, search) ||
    (move.name === 'sail' && journeys === 0 && REGIONS.some(leadsOn))
  );
}

function mayHelp(position: Position, move: Move, search: Search): boolean {
  // Whatever an event does, its payment goes back to the bag.
  if (isEventMove(move)) return !search.buysNoEvents;
  if (isJourney(move))
    return position.journeys < MOST_JOURNEYS && leadsToMore(position, move, search);
  if (move.name === 'giveSamples')
    return move.color === search.color && move.to === position.view.current;
  if (move.name === 'sample' || move.name === 'findCure') return move.color === search.color;
  return move.name !== 'reroll' && move.name !== 'endTurn';
}

/** The same for moves that `search` need not tell apart. It tries one of them. */
function moveKey(position: Position, move: Move, search: Search): string {
  const { view, wild } = position;
  const values = valuesOf(move);
  const color = values.color ?? values.regionDice?.[0].color;
  const { face, status } = view.dice[values.die ?? -1] ?? {};
  const bringsSamples = values.receiver === view.current && values.samples?.[0] === search.color;
  return JSON.stringify([
    [move.name, status, wild && face ? TREATS_IN_A_ROW[face] : face],
    [values.source, color && matters(view, color, search) && color],
    leadsToMore(position, move, search) && values.destination,
    bringsSamples && values.sender,
    values.faces?.[0].face,
    view.cureRoll?.rolls[values.cureDie ?? -1],
  ]);
}

/** Puts one unspent die of each face in place of the unspent dice, if `wild` is not used up. */
function withAnyFace(view: View, wild: number): View {
  const fresh = wild && view.progress === 'acting' ? usefulFaces(view).map(shownDie) : [];
  const used = view.dice.map(({ face }) => ({ face, status: 'spent' as const }));
  return { ...view, dice: [...used, ...fresh] };
}

function positionsAfter(position: Position, search: Search): Position[] {
  const { view } = position;
  const seats: Seat[] = search.kind === 'teammate' ? [...view.players.keys()] : [view.current];
  const tried = new Set<string>();
  return seats.flatMap((seat) =>
    legalMoves(view, seat).flatMap((listed) => {
      const key = mayHelp(position, listed, search) && moveKey(position, listed, search);
      if (!key || tried.has(key)) return [];
      tried.add(key);
      const move = widen(view, listed);
      const after = simulate(view, seat, move, search.kind !== 'sure');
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

const positionKey = ({ view, wild, journeys }: Position) =>
  JSON.stringify([
    [wild, journeys, view.step, view.progress, view.treating?.left, eventsInForce(view)],
    [view.players, view.regions, view.center, view.cdc, view.events.toSorted()],
    readyDice(view)
      .map((die) => view.dice[die].face)
      .sort(),
  ]);

const priorityOf = ({ view }: Position) =>
  2 * total(view.bag) + total(view.center) + total(view.cdc);

/** Depth first, and toward the fullest bag. */
function movesOut(start: View, search: Search): Move[] | null {
  const mayReroll = search.kind === 'reroll' || search.kind === 'teammate';
  const wild = mayReroll ? readyDice(start).length : 0;
  const view = wild ? withAnyFace(start, wild) : start;
  const stack: Position[] = [{ view, wild, journeys: 0, moves: [] }];
  const seen = new Set<string>();
  for (let position; (position = stack.pop());) {
    const next = positionsAfter(position, search).sort((a, b) => priorityOf(b) - priorityOf(a));
    const saved = next.find((each) => !isBagShort(each.view));
    if (saved) return saved.moves;
    for (const each of next.reverse()) {
      const key = positionKey(each);
      if (!seen.has(key)) stack.push(each);
      seen.add(key);
    }
  }
  return null;
}

/** The colors of which the current player might hold enough samples for a cure this turn. */
function curableColors(view: View, kind: WayOut['kind']): Color[] {
  const me = view.players[view.current];
  const affords = (input: InputKind) =>
    setOf().events.some((event) => isAffordable(view, event) && inputOf(EVENT[event], input));
  const givers = kind === 'teammate' || affords('samples') ? view.players : [me];
  const samplers = readyDice(view).filter(
    (die) => kind !== 'luck' || affords('faces') || usesOf(view.dice[die].face).includes('sample'),
  );
  return COLORS.filter((color) => {
    const most = sum(givers.map((giver) => samplesOf(giver, color))) + samplers.length;
    return !view.cured.includes(color) && cureChance(color, most, cureBonus(me.role)) > 0;
  });
}

/** Whether what comes after `move` cannot be planned before it is made. */
const isChancy = (view: View, move: Move) =>
  rollsForCure(move) || (isEventMove(move) && view.unseenEvents.length > 0);

/** Whether `moves` can be made in this order, and leave enough dice in the bag. */
function saves(view: View, [move, ...rest]: Move[]): boolean {
  if (!move) return !isBagShort(view);
  return !whyIllegal(view, view.current, move) && saves(simulate(view, view.current, move), rest);
}

function withoutDetours(view: View, moves: Move[]): Move[] {
  const shorter = moves
    .map((_, index) => moves.toSpliced(index, 1))
    .findLast((rest) => saves(view, rest));
  return shorter ? withoutDetours(view, shorter) : moves;
}

function wayOfKind(view: View, kind: WayOut['kind']): WayOut | null {
  if (kind === 'sure') {
    const moves = movesOut(view, { kind, buysNoEvents: true }) ?? movesOut(view, { kind });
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
    (player, seat) => seat !== view.current && (givesFreely(player) || player.helicopters > 0),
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
