// The requests that simulated turns cannot weigh: an event now, and an event saved.
import type { PlayView, Task } from '../../../src/games/core';
import type { Verdict } from '../../../src/games/core/talk';
import {
  EVENT,
  cardPlayedBy,
  isEvent,
  type EventMove,
  type Pandemic,
  type View,
} from '../../../src/games/pandemic/rules';
import { stakeIn } from '../../../src/games/pandemic/talk';
import { asShare, mixSeeds, ONGOING, WON } from '../../search';
import type { Adviser } from '../../team/adviser';
import { futureSeeds, playAhead } from '../../team/futures';
import type { Estimate } from '../../team/game';
import { avoiding } from '../../team/goals';
import type { Thinking } from '../../types';
import { numberOf } from '../model/cards';
import { using } from '../model/errand';
import { positionOf } from '../model/from-view';
import { At, NONE, Phase, type Position } from '../model/layout';
import { addCard, holderOf, removeCard } from '../model/position';
import { planOf } from '../planner/habits';
import { viewAfter, withoutConsent } from './course';
import { eventMoveFor } from './event-move';

type PandemicAdviser = Adviser<Pandemic, Position>;

const PLANS_COMPARED = 3;
/** An event is seldom wanted within the rounds that are looked at, so this takes more futures. */
const FUTURES_PER_SEED = 3;
const ROUNDS_SAVED = 2;

/** The view as if nothing stood in the way of an event, and no card were drawn after it. */
const paused = (view: View): View => ({
  ...withoutConsent(view),
  step: 'actions',
  progress: 'actions',
  request: null,
});

function positionAfter(view: View, seat: number, move: EventMove): Position {
  // The rules would make up the cards that such an event shows.
  if (EVENT[cardPlayedBy(move)].followUp) return planOf(positionOf(view), using(move.name));
  return positionOf({ ...viewAfter(paused(view), seat, move, null), progress: view.progress });
}

/** The best few ways to go on from a position. */
function plansFrom(adviser: PandemicAdviser, position: Position): Position[] {
  if (position[At.Phase] !== Phase.Actions || position[At.Status] !== ONGOING) return [position];
  const free = avoiding<Position>(() => false);
  return adviser.plansToward(position, free, PLANS_COMPARED);
}

function costOfPlaying(
  adviser: PandemicAdviser,
  view: View,
  task: Task<Pandemic>,
  thinking: Thinking,
): Estimate | Verdict {
  const move = eventMoveFor(view, task) ?? eventMoveFor(paused(view), task);
  if (!move) return 'impossible';
  const played = plansFrom(adviser, positionAfter(view, task.to, move));
  const ranked = adviser.rank(plansFrom(adviser, positionOf(view)), thinking, 1, played);
  const best = ranked.find(({ extra }) => extra !== null)!;
  return { cost: asShare(ranked[0].chance! - best.chance!), turns: 0 };
}

/** Plays the same futures twice: once freely, and once with the event out of reach until the end. */
function costOfSaving(
  adviser: PandemicAdviser,
  view: View,
  card: number,
  thinking: Thinking,
): Estimate {
  const free = positionOf(view);
  const holder = holderOf(free, card);
  const turns = ROUNDS_SAVED * view.players.length;
  const isStored = free[At.Stored] === card;
  const barred = free.slice();
  if (isStored) barred[At.Stored] = barred[At.StoredBy] = NONE;
  else removeCard(barred, holder, card);
  // It still takes up a place in the hand.
  barred[At.HandSize + holder] = free[At.HandSize + holder];

  const endOf = (start: Position, seed: number) =>
    playAhead(adviser, { start, tasks: [], turns }, seed).steps.at(-1)?.after;
  const isReached = (end?: Position): end is Position =>
    end !== undefined && (end[At.Status] === WON || end[At.Turn] === free[At.Turn] + turns);
  const chanceAt = (end?: Position) => (isReached(end) ? adviser.chanceOf(end) : 0);

  const costs = futureSeeds(thinking)
    .flatMap((seed) =>
      Array.from({ length: FUTURES_PER_SEED }, (_, index) => mixSeeds(seed, index)),
    )
    .map((seed) => {
      const spent = endOf(free, seed);
      if (spent && holderOf(spent, card) === holder) return 0;
      const saved = endOf(barred, seed);
      if (saved) {
        addCard(saved, holder, card);
        if (!isStored) saved[At.HandSize + holder]--;
      }
      return chanceAt(spent) - chanceAt(saved);
    });
  return { cost: asShare(costs.reduce((sum, cost) => sum + cost) / costs.length), turns: 0 };
}

export function estimate(
  adviser: PandemicAdviser,
  view: PlayView<Pandemic>,
  task: Task<Pandemic>,
  thinking: Thinking,
): Estimate | Verdict | null {
  const { seat, cards } = stakeIn(view, task);
  const player = view.players[seat];
  // The answer about an untold card is the same whether it is there or not.
  if (!cards.every((card) => player.hand.includes(card) || player.stored === card))
    return 'impossible';
  const { wish } = task;
  if (wish.type === 'play') return costOfPlaying(adviser, view, task, thinking);
  const savesEvent = wish.type === 'save' && isEvent(wish.card);
  return savesEvent ? costOfSaving(adviser, view, numberOf(wish.card), thinking) : null;
}
