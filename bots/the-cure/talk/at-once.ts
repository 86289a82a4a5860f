// What a promise has a bot do without waiting for its turn.
import type { PlayView, Seat, Task } from '../../../src/games/core';
import { conflict, tasksOf } from '../../../src/games/core/talk';
import {
  EVENT,
  EVENTS,
  eventNamed,
  givesFreely,
  isEventMove,
  legalMoves,
  moveFrom,
  samplesOf,
  suggestedPayment,
  valuesOf,
  whyEventUnavailable,
  whyIllegal,
  type Color,
  type EventId,
  type Move,
  type Region,
  type TheCure,
  type View,
} from '../../../src/games/the-cure/rules';
import { giftOf } from '../../../src/games/the-cure/talk';
import { eventNeededBy, taskRules } from '../../../src/games/the-cure/talk/tasks';
import { EVENT_MOVES, use } from '../model/cards';
import { positionOf } from '../model/from-view';
import { movesOf } from '../policy/moves';

type CureTask = Task<TheCure>;

/** With the inputs that its bot file suggests. An event that works on the bot's dice has to wait. */
function purchases(view: View, event: EventId): Move[] {
  if (whyEventUnavailable(view, event)) return [];
  const move = EVENT_MOVES[EVENTS.indexOf(event)];
  const { answer, toClear, options, timing } = move.bot;
  const position = positionOf(view);
  const inputs =
    answer?.(view) ??
    toClear?.(position, true) ??
    toClear?.(position, false) ??
    (timing === 'leftover' ? null : options?.(position)[0]);
  if (!inputs) return [];
  use(position, move, inputs);
  return movesOf(view, position);
}

/** A kept move comes first, then a die, then an event. */
function flights(view: View, seat: Seat, pawn: Seat, region: Region): Move[] {
  const dearness = (move: Move) =>
    isEventMove(move) ? 2 : Number(valuesOf(move).die !== undefined);
  return legalMoves(view, seat)
    .filter((move) => valuesOf(move).pawn === pawn && valuesOf(move).destination === region)
    .sort((a, b) => dearness(a) - dearness(b));
}

function gifts(view: View, task: CureTask): Move[] {
  const { to: sender } = task;
  const gift = giftOf(task);
  if (!gift) return [];
  const { color, receiver } = gift;
  if (givesFreely(view.players[sender])) return [{ name: 'giveSamples', color, to: receiver }];
  const event = eventNeededBy(view, task);
  if (!event || whyEventUnavailable(view, event)) return [];
  const samples = Array<Color>(samplesOf(view.players[sender], color)).fill(color);
  const payment = suggestedPayment(view, event);
  return [moveFrom(EVENT[event], { payment, sender, receiver, samples })];
}

function movesFor(view: View, task: CureTask): Move[] {
  const { to, wish } = task;
  if (wish.type === 'lift') return flights(view, to, wish.pawn, wish.region);
  return wish.type === 'buy' ? purchases(view, wish.event) : gifts(view, task);
}

/** The move that carries out a task now, if there is one. */
export function moveAtOnce(view: PlayView<TheCure>, task: CureTask): Move | null {
  // A promise ends the tasks that conflict with it, so those bar nothing.
  const saved = tasksOf(view.talk)
    .filter((other) => other.status !== 'asked' && !conflict(taskRules, view, task, other))
    .flatMap(({ wish }) => (wish.type === 'save' ? [wish.event] : []));
  const isSaved = ({ name }: Move) => saved.includes(eventNamed(name)!);
  const isOpen = (move: Move) => !isSaved(move) && !whyIllegal(view, task.to, move);
  return movesFor(view, task).find(isOpen) ?? null;
}
