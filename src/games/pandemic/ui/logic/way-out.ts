import type { MatchMove, Seat } from '../../../core';
import { FORECAST_CARDS } from '../../content/events/forecast';
import { cardPlayedBy, CITY, COLORS, cubesIn, isAction, isEventMove } from '../../rules';
import { isTravel, legalMoves, pawnMovedBy } from '../../rules';
import type { City, EventCard, Move, Pandemic, View } from '../../rules';
import { cureInReach } from './cure-in-reach';
import { rehearse } from './rehearse';
import { threatOf, type Threat } from './threat';

/** What gives the team a chance again: the player's own moves, or a teammate's event before some. */
export type WayOut = { moves: Move[] } | { helper: Seat; card: EventCard };

export interface NeedlessLoss extends Threat {
  /** `null` if the move itself brings the threat about. */
  way: WayOut | null;
}

interface Step {
  seat: Seat;
  move: Move;
}

/** The position after an action, an event or a discard. A turn that is past its actions stays put. */
function after(view: View, { seat, move }: Step): View {
  const next = rehearse({ ...view, progress: 'actions' }, seat, move);
  if (view.progress === 'actions') return { ...next, waitingFor: [view.current] };
  return { ...next, progress: view.progress, step: view.step };
}

/** The cards of a Forecast can come in any order. Of a layer that it cuts, it finds the mildest. */
function afterForecast(view: View): View {
  const danger = (city: City) => cubesIn(view, city, CITY[city].color);
  const shown = view.infectionLayers
    .flatMap((layer) => layer.toSorted((a, b) => danger(a) - danger(b)))
    .slice(0, FORECAST_CARDS);
  const below = view.infectionLayers.map((layer) => layer.filter((city) => !shown.includes(city)));
  return { ...view, infectionLayers: [shown, ...below] };
}

/** Whether `move` may bring the last cure into reach. `cureInReach` adds the player's own travel. */
function leadsToCure(view: View, move: Move): boolean {
  const isOccupied = (to: City) => view.players.some(({ city }) => city === to);
  switch (move.name) {
    case 'airlift':
      return isOccupied(move.to) || (move.pawn === view.current && view.stations.includes(move.to));
    case 'rendezvous':
      return move.to === view.players[view.current].city;
    case 'governmentGrant':
      return isOccupied(move.to) && (move.from ?? view.stations[0]) === view.stations[0];
    default:
      return move.name === 'retrieve';
  }
}

/** Whether `move` may change what the infection cards do. */
function curbsInfection(view: View, steps: Step[], { seat, move }: Step): boolean {
  if (!isTravel(move)) {
    const names = ['treat', 'cure', 'retrieve', 'oneQuietNight', 'forecast', 'resilientPopulation'];
    return names.includes(move.name);
  }
  const pawn = pawnMovedBy(seat, move);
  const { role } = view.players[pawn];
  const guards =
    role === 'quarantine-specialist' || (role === 'medic' && COLORS.some((c) => view.cures[c]));
  const canTreat = pawn === view.current && view.actionsLeft > Number(isAction(move));
  const movesOnePawn = steps.every(
    (step) => !isTravel(step.move) || pawnMovedBy(step.seat, step.move) === pawn,
  );
  return movesOnePawn && (guards || canTreat);
}

/** Tells apart the positions that a step leads to, whatever route and fares led there. */
function keyOf(steps: Step[]): string {
  const last = steps.findLast(({ move }) => isTravel(move));
  const deeds = steps.flatMap(({ move }, index) => {
    if (isTravel(move)) return move.name === 'airlift' ? ['airlift'] : [];
    const arrival = steps.slice(0, index).findLast((step) => isTravel(step.move));
    return [JSON.stringify(move) + (isAction(move) ? placeOf(arrival) : '')];
  });
  return [placeOf(last), ...deeds.sort()].join();
}

const placeOf = (step?: Step) =>
  step && isTravel(step.move) ? `${pawnMovedBy(step.seat, step.move)} ${step.move.to}` : '';

/** Breadth first, so that the plan is a shortest one. `seats` are those who may move. */
function stepsOut(start: View, seats: Seat[], { reason }: Threat): Step[] | null {
  const mayWin = Object.keys(start.cures).length === COLORS.length - 1;
  const seen = new Set<string>();
  const queue = [{ view: start, steps: [] as Step[], isForCure: false }];
  if (mayWin) queue.unshift({ ...queue[0], isForCure: true });
  for (const { view, steps, isForCure } of queue) {
    const cure = isForCure && seats.includes(view.current) && cureInReach(view, view.current);
    if (cure)
      return [
        ...steps,
        ...[...cure.steps, cure.cure].map((move) => ({ seat: view.current, move })),
      ];
    if (reason === 'cards' && !isForCure) continue;

    for (const step of seats.flatMap((seat) =>
      legalMoves(view, seat).map((move) => ({ seat, move })),
    )) {
      if (!(isForCure ? leadsToCure(view, step.move) : curbsInfection(view, steps, step))) continue;
      const plan = [...steps, step];
      const key = isForCure ? JSON.stringify(plan) : keyOf(plan);
      if (seen.has(key)) continue;
      seen.add(key);
      const isForecast = step.move.name === 'forecast';
      const next = isForecast ? afterForecast(view) : after(view, step);
      if (!threatOf(next)) return plan;
      if (!isForecast) queue.push({ view: next, steps: plan, isForCure });
    }
  }
  return null;
}

function wayOut(view: View, seat: Seat, threat: Threat): WayOut | null {
  const own = stepsOut(view, [seat], threat);
  if (own) return { moves: own.map(({ move }) => move) };
  const hasEvent = (other: Seat) => other !== seat && legalMoves(view, other).some(isEventMove);
  const helpers = [...view.players.keys()].filter(hasEvent);
  if (view.progress !== 'actions' || helpers.length === 0) return null;
  const shared = stepsOut(view, [seat, ...helpers], threat) ?? [];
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
  isAction(move) || move.name === 'discard' || (isEventMove(move) && move.name !== 'forecast');

/** The loss that `seat`'s legal `moves` would settle, though something else could still avert it. */
export function needlessLoss(
  view: View,
  seat: Seat,
  moves: MatchMove<Pandemic>[],
): NeedlessLoss | null {
  const plan = moves as Move[];
  const endsTurn = plan[0].name === 'endActions' || plan[0].name === 'pass';
  const decides = view.progress !== 'actions' || seat === view.current;
  if (!decides || !(endsTurn || plan.every(isForeseeable))) return null;
  const coming = endsTurn ? threatOf(view) : threatAfter(view, seat, plan);
  if (!coming) return null;
  const present = threatOf(view);
  const way = present && wayOut(view, seat, present);
  return way || !present ? { ...coming, way } : null;
}

/** Whether passing would lose a game that one of `seat`'s events could still save. */
export const isLastChance = (view: View, seat: Seat): boolean =>
  needlessLoss(view, seat, [{ name: 'pass' }]) !== null;
