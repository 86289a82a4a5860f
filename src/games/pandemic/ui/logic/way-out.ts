import type { MatchMove, Seat } from '../../../core';
import {
  argumentOfKind,
  cardPlayedBy,
  CITY,
  colorsOf,
  cubesIn,
  EVENT,
  guardsOwnCity,
  inputOfKind,
  isAction,
  isCity,
  isEventMove,
  isTravel,
  isWon,
  legalMoves,
  ownerOf,
  pawnMovedBy,
  pendingFollowUp,
  threatOf,
  type City,
  type EventCard,
  type InfectionCard,
  type Move,
  type Pandemic,
  type Threat,
  type View,
} from '../../rules';
import { cureInReach } from './cure-in-reach';
import { simulate } from './simulate';

/** What gives the team a chance again: the player's own moves, or a teammate's event before some. */
export type WayOut = { moves: Move[] } | { helper: Seat; card: EventCard };

export interface NeedlessLoss extends Threat {
  /** `null` if the move itself brings the threat about. */
  way: WayOut | null;
}

/** Several events together allow more plans than can be tried while the player waits. */
const MOST_POSITIONS = 2500;

/** The search gave up, so nothing may be said. */
const UNDECIDED = 'undecided';
type Found<T> = T | null | typeof UNDECIDED;

interface PlanStep {
  seat: Seat;
  move: Move;
}

/** The position after an action, an event or a discard. A turn that is past its actions stays put. */
function after(view: View, { seat, move }: PlanStep): View {
  const next = simulate({ ...view, progress: 'actions' }, seat, move);
  if (next.step === 'afterCure') return next;
  if (view.progress === 'actions') return { ...next, waitingFor: [view.current] };
  return { ...next, progress: view.progress, step: view.step };
}

/** Whether `move` turns up infection cards for its player to put in order. */
const showsCards = (move: Move) => isEventMove(move) && !!EVENT[cardPlayedBy(move)].followUp;

/** The cards on show can come in any order. Of a layer that they cut, they are the mildest. */
function afterShowing(view: View, { seat, move }: PlanStep): View {
  const danger = (card: InfectionCard) =>
    isCity(card) ? cubesIn(view, card, CITY[card].color) : 0;
  const deck = view.infectionLayers.flatMap((layer) =>
    layer.toSorted((a, b) => danger(a) - danger(b)),
  );
  const shown = pendingFollowUp(simulate(view, seat, move, deck))!.cards;
  const below = view.infectionLayers.map((layer) => layer.filter((city) => !shown.includes(city)));
  return { ...view, infectionLayers: [shown, ...below] };
}

/** Whether an event gives the current player a card, a role or more actions. */
function equipsCurrent(view: View, step: PlanStep): boolean {
  const { move } = step;
  if (inputOfKind(move, 'teammate')) return argumentOfKind(move, 'teammate') === view.current;
  const isPlain = Object.keys(move).length === 1 && !showsCards(move);
  return isPlain && after(view, step).actionsLeft > view.actionsLeft;
}

/** Whether `move` may bring the last cure into reach. `cureInReach` adds the player's own travel. */
function leadsToCure(view: View, step: PlanStep): boolean {
  const { move } = step;
  const isOccupied = (to?: City) => view.players.some(({ city }) => city === to);
  if (!isEventMove(move)) {
    const joinsCurrent = isTravel(move) && move.to === view.players[view.current].city;
    return ownerOf(move) !== undefined && (joinsCurrent || !isTravel(move));
  }
  if (isTravel(move)) {
    return isOccupied(move.to) || (move.pawn === view.current && view.stations.includes(move.to));
  }
  if (!inputOfKind(move, 'station')) return equipsCurrent(view, step);
  // Any one station will do as the one that moves.
  const [first] = view.stations;
  const takesFirst = (argumentOfKind(move, 'station') ?? first) === first;
  return takesFirst && isOccupied(argumentOfKind(move, 'city'));
}

/** Whether `move` may change what the infection cards do. */
function curbsInfection(view: View, steps: PlanStep[], { seat, move }: PlanStep): boolean {
  if (!isTravel(move)) {
    if (isEventMove(move)) return !inputOfKind(move, 'station', 'playerCard');
    if (move.name === 'pass') return view.step === 'afterCure';
    return move.name === 'treat' || move.name === 'cure' || ownerOf(move) !== undefined;
  }
  const pawn = pawnMovedBy(seat, move);
  const canTreat = pawn === view.current && view.actionsLeft > Number(isAction(move));
  const movesOnePawn = steps.every(
    (step) => !isTravel(step.move) || pawnMovedBy(step.seat, step.move) === pawn,
  );
  return movesOnePawn && (canTreat || guardsOwnCity(view, pawn));
}

/** Tells apart the positions that a step leads to, whatever route and fares led there. */
function keyOf(steps: PlanStep[]): string {
  const last = steps.findLast(({ move }) => isTravel(move));
  const deeds = steps.flatMap(({ move }, index) => {
    if (isTravel(move)) return isEventMove(move) ? [move.name] : [];
    const arrival = steps.slice(0, index).findLast((step) => isTravel(step.move));
    return [JSON.stringify(move) + (isAction(move) ? placeOf(arrival) : '')];
  });
  return [placeOf(last), ...deeds.sort()].join();
}

const placeOf = (step?: PlanStep) =>
  step && isTravel(step.move) ? `${pawnMovedBy(step.seat, step.move)} ${step.move.to}` : '';

/** Breadth first, so that the plan is a shortest one. `seats` are those who may move. */
function stepsOut(start: View, seats: Seat[], { reason }: Threat): Found<PlanStep[]> {
  const cured = colorsOf(start).map((color): View => ({
    ...start,
    cures: { ...start.cures, [color]: 'cured' },
  }));
  const mayWin = cured.some(isWon);
  // With a challenge, removing the last cubes of a color can win too.
  const mayClear = cured.some((view) => !isWon(view) && isWon({ ...view, cubes: {} }));
  const seen = new Set<string>();
  const queue = [{ view: start, steps: [] as PlanStep[], isForCure: false }];
  if (mayWin) queue.unshift({ ...queue[0], isForCure: true });
  for (const { view, steps, isForCure } of queue) {
    const cure = isForCure && seats.includes(view.current) && cureInReach(view, view.current);
    if (cure)
      return [
        ...steps,
        ...[...cure.steps, cure.cure].map((move) => ({ seat: view.current, move })),
      ];
    if (reason === 'cards' && !isForCure && !mayClear) continue;

    for (const step of seats.flatMap((seat) =>
      legalMoves(view, seat).map((move) => ({ seat, move })),
    )) {
      if (!(isForCure ? leadsToCure(view, step) : curbsInfection(view, steps, step))) continue;
      const plan = [...steps, step];
      const key = isForCure ? JSON.stringify(plan) : keyOf(plan);
      if (seen.has(key)) continue;
      if (seen.add(key).size > MOST_POSITIONS) return UNDECIDED;
      const isLast = showsCards(step.move);
      const next = isLast ? afterShowing(view, step) : after(view, step);
      if (!threatOf(next)) return plan;
      if (!isLast) queue.push({ view: next, steps: plan, isForCure });
    }
  }
  return null;
}

function wayOut(view: View, seat: Seat, threat: Threat): Found<WayOut> {
  const own = stepsOut(view, [seat], threat);
  if (own === UNDECIDED) return own;
  if (own) return { moves: own.map(({ move }) => move) };
  const hasEvent = (other: Seat) => other !== seat && legalMoves(view, other).some(isEventMove);
  const helpers = [...view.players.keys()].filter(hasEvent);
  if (view.progress !== 'actions' || helpers.length === 0) return null;
  const shared = stepsOut(view, [seat, ...helpers], threat) ?? [];
  if (shared === UNDECIDED) return shared;
  const help = shared.find((step) => step.seat !== seat);
  // An event that needs no action can wait for the stop before the infections.
  if (!help || !isEventMove(help.move) || !shared.some(({ move }) => isAction(move))) return null;
  return { helper: help.seat, card: cardPlayedBy(help.move) };
}

/** Whether the game can be seen to end after `moves`, with nothing left that `seat` could do. */
function threatAfter(view: View, seat: Seat, moves: Move[]): Threat | null {
  const next = moves.reduce((position, move) => after(position, { seat, move }), view);
  const threat = threatOf(next);
  return threat && !wayOut(next, seat, threat) ? threat : null;
}

const isForeseeable = (move: Move) =>
  isAction(move) ||
  move.name === 'pass' ||
  move.name === 'discard' ||
  (isEventMove(move) && !showsCards(move));

/** The loss that `seat`'s legal `moves` would settle, though something else could still avert it. */
export function needlessLoss(
  view: View,
  seat: Seat,
  moves: MatchMove<Pandemic>[],
): NeedlessLoss | null {
  const plan = moves as Move[];
  const endsTurn =
    plan[0].name === 'endActions' || (plan[0].name === 'pass' && view.progress !== 'actions');
  const decides = view.progress !== 'actions' || seat === view.current;
  if (!decides || !(endsTurn || plan.every(isForeseeable))) return null;
  const coming = endsTurn ? threatOf(view) : threatAfter(view, seat, plan);
  if (!coming) return null;
  const present = threatOf(view);
  const way = present && wayOut(view, seat, present);
  if (way === UNDECIDED) return null;
  return way || !present ? { ...coming, way } : null;
}

/** Whether passing would lose a game that one of `seat`'s events might still save. */
export function isLastChance(view: View, seat: Seat): boolean {
  const threat = threatOf(view);
  return !!threat && !!wayOut(view, seat, threat);
}
