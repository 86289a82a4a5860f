// Each seat's part in a task, as a measure of plans. The planner asks it of every position.
import type { Seat, Task } from '../../../src/games/core';
import { COLORS, type Pandemic } from '../../../src/games/pandemic/rules';
import { handOverIn, type HandOver } from '../../../src/games/pandemic/talk';
import { NEVER, type Goal } from '../../team/game';
import { eventMoveOf } from '../model/card-moves';
import { BIT, firstCard, numberOf, SUIT } from '../model/cards';
import { canCure } from '../model/cure';
import { At, NONE, type Position } from '../model/layout';
import { distance } from '../model/map';
import { actionsPerTurn, buildsForFree, cardsToCure } from '../model/numbers';
import { cardsOf, countOf, hasStation, holderOf, holds, isCured } from '../model/position';
import { givesAnyCard } from '../model/roles';
import { discards, inputsOfEvent, passes } from './steps';

type PandemicTask = Task<Pandemic>;
type Wish<Type> = Extract<PandemicTask['wish'], { type: Type }>;
type Measure = (position: Position) => number;

/** One seat's look at one task. */
interface Part {
  task: PandemicTask;
  seat: Seat;
  start: Position;
}

const never = () => false;

const wayTo =
  (pawn: Seat, city: number): Measure =>
  (position) =>
    distance(position, position[At.Pawn + pawn], city);

/**
 * The shortfall of a plan, from the actions that the work still needs. If it cannot be done on foot
 * in this turn, it is enough to come within a turn of it. Only urgent work is then worth a flight.
 */
function paced({ task, seat, start }: Part, need: Measure): Measure {
  const perTurn = actionsPerTurn(start, seat);
  if (need(start) <= (start[At.Current] === seat ? start[At.ActionsLeft] : perTurn)) return need;
  const isUrgent = task.status !== 'planned' || task.since === start[At.Turn];
  return (after) => {
    const actions = need(after);
    return Math.max(0, actions - perTurn) + (isUrgent && actions > 0 ? 1 : 0);
  };
}

/** How much farther a plan leaves some pawns from a city. */
function setback(start: Position, pawns: Seat[], city: number): Measure {
  const ways = pawns.map((pawn) => wayTo(pawn, city));
  const before = ways.map((way) => way(start));
  return (after) => ways.reduce((sum, way, at) => sum + Math.max(0, way(after) - before[at]), 0);
}

/**
 * Whether a plan takes `card` from `holder`. The planner's guess at a discard does not count, and
 * nor does a cure with a card to spare: both choose their cards when the move is made.
 */
function takesAway(start: Position, after: Position, holder: Seat, card: number): boolean {
  if (holderOf(after, card) === holder || discards(after, card)) return false;
  const color = SUIT[card];
  const isNewlyCured = isCured(after, color) && !isCured(start, color);
  return !(isNewlyCured && countOf(after, holder, color) > 0 && holderOf(after, card) === NONE);
}

function saving({ task, start }: Part, card: number): Goal<Position> | null {
  if (holderOf(start, card) !== task.to) return null;
  return {
    shortfall: (after) => (takesAway(start, after, task.to, card) ? NEVER : 0),
    isDone: never,
  };
}

function keeping({ task, start }: Part, color: number): Goal<Position> {
  const held = cardsOf(start, task.to, color);
  return {
    shortfall(after) {
      const isFound = isCured(after, color);
      if (isFound && !task.firm) return 0;
      for (let lost = held & ~cardsOf(after, task.to, color); lost; lost &= lost - 1) {
        const card = firstCard(color, lost);
        // Whoever insists has also forbidden a hand-over for another seat's cure.
        if (isFound ? passes(after, card) : !discards(after, card)) return NEVER;
      }
      return 0;
    },
    isDone: (after) => isCured(after, color),
  };
}

function curing(part: Part, color: number): Goal<Position> | null {
  const { task, seat, start } = part;
  const spare = countOf(start, task.to, color) - cardsToCure(start, task.to, color);
  const kept = spare > 0 ? null : keeping(part, color);
  if (seat !== task.to) return kept;
  const isDone = (position: Position) => isCured(position, color);
  const need = paced(part, (position) => {
    if (isDone(position)) return 0;
    if (!canCure(position, seat, color)) return NEVER / 2;
    return 1 + position[At.ToStation + position[At.Pawn + seat]];
  });
  return { shortfall: (after) => kept?.shortfall(after) || need(after), isDone };
}

/** `pawns` are to be in the city. The seat brings `own` there, and leads no other astray. */
function gathering(part: Part, city: number, pawns: Seat[], own?: Seat): Goal<Position> {
  const need = own === undefined ? () => 0 : paced(part, wayTo(own, city));
  const others = pawns.filter((pawn) => pawn !== own);
  const astray = setback(part.start, others, city);
  return {
    subjects: [city],
    shortfall: (after) => need(after) + astray(after),
    isDone: (after) => own !== undefined && pawns.every((pawn) => after[At.Pawn + pawn] === city),
  };
}

/** One action in a city. */
function working(part: Part, city: number, isDone: Goal<Position>['isDone']): Goal<Position> {
  const way = wayTo(part.seat, city);
  const shortfall = paced(part, (position) => (isDone(position) ? 0 : way(position) + 1));
  return { subjects: [city], shortfall, isDone };
}

function building(part: Part, city: number): Goal<Position> | null {
  const { task, seat, start } = part;
  const saved = buildsForFree(start, task.to) ? null : saving(part, city);
  const isDone = (position: Position) => hasStation(position, city);
  const work = seat === task.to ? working(part, city, isDone) : null;
  if (isDone(start) || !(work ?? saved)) return null;
  return {
    subjects: [city],
    shortfall: (after) =>
      isDone(after) ? 0 : saved?.shortfall(after) || (work?.shortfall(after) ?? 0),
    isDone,
  };
}

function passing(part: Part, { giver, taker, card: name }: HandOver): Goal<Position> | null {
  const { task, seat, start } = part;
  const card = numberOf(name);
  const isInSight = holds(start, giver, card);
  const isUntold = start[At.Unseen + giver] > 0 && start[At.Deck + SUIT[card]] & BIT[card];
  if (!isInSight && !isUntold) return null;

  const agreed = 'city' in task.wish ? task.wish.city : givesAnyCard(start, giver) ? null : name;
  const city = agreed ? numberOf(agreed) : NONE;
  const pair = [giver, taker];
  const others = pair.filter((pawn) => pawn !== seat);
  const isCuredNow = (after: Position) => isCured(after, SUIT[card]) && !isCured(start, SUIT[card]);
  // Only the mover can spend the card once it has passed. Another taker may have to discard it.
  const isTakenAndGone = (after: Position) =>
    holderOf(after, card) === NONE &&
    (seat === taker || (seat === giver && discards(after, card))) &&
    passes(after, card);
  const isDone = (after: Position) =>
    (isCuredNow(after) && !task.firm) || holds(after, taker, card) || isTakenAndGone(after);

  // The first of the two to arrive can only wait. The second passes the card.
  const need = !pair.includes(seat)
    ? () => 0
    : paced(part, (position) => {
        const there = position[At.Pawn + others[0]];
        const place = city === NONE ? there : city;
        return distance(position, position[At.Pawn + seat], place) + Number(there === place);
      });
  const astray = city === NONE ? () => 0 : setback(start, others, city);
  return {
    subjects: city === NONE ? [card] : [card, city],
    shortfall(after) {
      if (isDone(after)) return 0;
      return isInSight && takesAway(start, after, giver, card)
        ? NEVER
        : need(after) + astray(after);
    },
    isDone,
  };
}

function playing({ task, seat, start }: Part, wish: Wish<'play'>): Goal<Position> | null {
  const card = numberOf(wish.card);
  if (holderOf(start, card) !== task.to) return null;
  const { bot } = eventMoveOf(card);
  const targets = [wish.pawn, wish.city && numberOf(wish.city)].filter((n) => n !== undefined);
  const isHeld = (after: Position) => holderOf(after, card) === task.to;
  const isDone = (after: Position) => {
    const inputs = !isHeld(after) && inputsOfEvent(after, card);
    return inputs ? targets.every((target) => inputs.includes(target)) : false;
  };
  // A turn cannot play an event that is kept for a window.
  const whileHeld = seat === task.to && !bot.defense ? 1 : 0;
  return {
    subjects: wish.city && [numberOf(wish.city)],
    shortfall: (after) => (isHeld(after) ? whileHeld : isDone(after) ? 0 : NEVER),
    isDone,
  };
}

export function goalOf(task: PandemicTask, seat: Seat, start: Position): Goal<Position> | null {
  const part = { task, seat, start };
  const { from, to, wish } = task;
  const ownIn = (pawns: Seat[]) => (pawns.includes(seat) ? seat : undefined);
  switch (wish.type) {
    case 'go':
      return gathering(part, numberOf(wish.city), [to], ownIn([to]));
    case 'meet':
      return gathering(part, numberOf(wish.city), [to, from], ownIn([to, from]));
    case 'lift':
      return seat === to ? gathering(part, numberOf(wish.city), [wish.pawn], wish.pawn) : null;
    case 'treat': {
      const at = At.Cubes + numberOf(wish.city);
      if (seat !== to || start[at] === 0) return null;
      return working(part, numberOf(wish.city), (position) => position[at] < start[at]);
    }
    case 'build':
      return building(part, numberOf(wish.city));
    case 'cure':
    case 'keep':
    case 'collect': {
      const color = COLORS.indexOf(wish.color);
      if (isCured(start, color)) return null;
      return (wish.type === 'cure' ? curing : keeping)(part, color);
    }
    case 'save':
      return saving(part, numberOf(wish.card));
    case 'play':
      return playing(part, wish);
    default:
      return passing(part, handOverIn(task)!);
  }
}
