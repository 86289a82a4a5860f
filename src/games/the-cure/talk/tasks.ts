// Which tasks cannot stand together, and how long one stands.
import { lastTurnOf, type Task, type TaskRules } from '../../core/talk';
import {
  EVENT,
  EVENTS,
  givesFreely,
  inputOf,
  ROLE,
  type EventId,
  type InputKind,
  type TheCure,
  type View,
} from '../rules';
import { endsWithTurn, lapseOf } from './lapses';
import { giftOf, placesOf } from './wishes';

type CureTask = Task<TheCure>;

const eventWith = (kind: InputKind) => EVENTS.find((event) => inputOf(EVENT[event], kind));

/** The event without which a task cannot be done. */
export function eventNeededBy(view: View, { to, wish }: CureTask): EventId | undefined {
  const player = view.players[to];
  if (wish.type === 'buy') return wish.event;
  if (wish.type === 'send' && !givesFreely(player)) return eventWith('sender');
  if (wish.type !== 'lift' || wish.pawn === to) return undefined;
  const movesPawns = ROLE[player.role].moves.some((move) => inputOf(move, 'pawn'));
  return movesPawns ? undefined : eventWith('pawn');
}

function wantsSameEvent(view: View, a: CureTask, b: CureTask): boolean {
  const event = eventNeededBy(view, a);
  if (!event) return false;
  return b.wish.type === 'save' ? b.wish.event === event : eventNeededBy(view, b) === event;
}

/** Whether the gift in `a` takes samples from where `b` wants them. */
function wantsSameSamples(a: CureTask, b: CureTask): boolean {
  const gift = giftOf(a);
  if (!gift || !('color' in b.wish) || b.wish.color !== gift.color) return false;
  switch (b.wish.type) {
    case 'collect':
      return b.to !== gift.receiver;
    case 'sample':
      return false;
    default:
      // Samples cannot go twice, nor back and forth.
      return b.to === a.to || (b.to === gift.receiver && giftOf(b)?.receiver === a.to);
  }
}

const wantsPawnElsewhere = (a: CureTask, b: CureTask): boolean =>
  placesOf(a).some(({ pawn, region }) =>
    placesOf(b).some((other) => other.pawn === pawn && other.region !== region),
  );

function asksSameChoice({ to, wish }: CureTask, b: CureTask): boolean {
  if (wish.type === 'collect' && b.wish.type === 'collect') return wish.color === b.wish.color;
  if (wish.type === 'lift' && b.wish.type === 'lift') return wish.pawn === b.wish.pawn;
  if (wish.type !== 'luck' || to !== b.to) return false;
  return b.wish.type === 'luck' || (b.wish.type === 'reroll' && wish.level === 'noRerolls');
}

const UNTIL_WITHDRAWN = ['keep', 'collect', 'save'];
/** Enough turns for the dice to bring the faces that a promise needs, nearly always. */
const ROUNDS = 3;
const ROUNDS_IN_THE_PLAN = 2;

function roundsOf({ wish, status }: CureTask): number {
  if (UNTIL_WITHDRAWN.includes(wish.type)) return Infinity;
  return status === 'planned' ? ROUNDS_IN_THE_PLAN : ROUNDS;
}

/** In a turn of the task's seat: whether its time will have run out by that seat's next. */
export const isLastChance = (view: View, task: CureTask): boolean =>
  endsWithTurn(task, view.turn) ||
  view.turn + view.players.length > lastTurnOf(taskRules, view, task);

export const taskRules: TaskRules<TheCure> = {
  lapseOf,
  rulesOut: (view, a, b) =>
    asksSameChoice(a, b) ||
    wantsSameSamples(a, b) ||
    wantsSameEvent(view, a, b) ||
    wantsPawnElsewhere(a, b),
  roundsOf,
  callsForReview: ({ wish }, facts) =>
    wish.type === 'reroll' && facts.some(({ type }) => type === 'rolled'),
  isOutdated: (suggestion, facts) =>
    facts.some(
      ({ type }) =>
        type === 'cureRoll' || type === 'gave' || (type === 'moved' && 'region' in suggestion),
    ),
};
