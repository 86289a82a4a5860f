// What the bots put in the team plan, and take out of it again.
import type { Seat, Task } from '../../../src/games/core';
import type { Assignment, Reason } from '../../../src/games/core/talk';
import {
  cardsForCure,
  CITY,
  CITY_COLORS,
  CUBES_PER_CITY,
  type CityColor,
  type Color,
  type Pandemic,
  type View,
} from '../../../src/games/pandemic/rules';
import { handOverIn } from '../../../src/games/pandemic/talk';
import { likelyIn } from '../../team/futures';
import type { Outlook as AnyOutlook, Step } from '../../team/game';
import { At, type Position } from '../model/layout';
import { cardsOf, isCured } from '../model/position';
import { assignmentsIn } from './deeds';
import { canCureWithHand, countIn, handOf, mostCubesIn } from './facts';

type Outlook = AnyOutlook<Pandemic, Position>;
type Proposal = Assignment<Pandemic>;

/** The share of the futures in which something must happen, to be proposed. */
const LIKELY = 0.5;
/** Fewer cards of a color are no collection yet, and fewer cubes are not worth a line of the plan. */
const FEWEST_CARDS = 2;
const FEWEST_CUBES = 2;
const MOST_COVERS = 2;
/** The share of the futures in which a collector must keep all its cards of the color. */
const STEADY = 0.75;

const lackOf = (view: View, seat: Seat, color: Color) =>
  cardsForCure(view, seat, color, true) - countIn(view, seat, color);

/** The plan names a hand-over by its giver, whichever of the two spends the action. */
function proposalsIn(step: Step<Position>): Proposal[] {
  return assignmentsIn(step).map(({ to, wish }) =>
    wish.type === 'takeOver'
      ? { to: wish.other, wish: { ...wish, type: 'handOver', other: to } }
      : { to, wish },
  );
}

const likely = (futures: Outlook['futures'], isWanted: (proposal: Proposal) => boolean) =>
  likelyIn<Pandemic, Position>(futures, (step) => proposalsIn(step).filter(isWanted), LIKELY);

/** The key deeds of the person who is up, and an event of theirs that should open the next turn. */
function thisTurn({ view, now, futures }: Outlook): Proposal[] {
  if (!now) return [];
  const deeds = proposalsIn(now).filter(
    ({ wish }) => wish.type !== 'treat' || mostCubesIn(view, wish.city) >= FEWEST_CUBES,
  );
  const nextTurns = futures.map((steps) => steps.slice(0, 1));
  const loans = likely(nextTurns, ({ to, wish }) => to === now.seat && wish.type === 'play');
  return [...deeds, ...loans.slice(0, 1)];
}

/** The futures up to the mover's next turn. A task is taken up at once, so a later one would mislead. */
const nextRound = ({ view, futures }: Outlook) =>
  futures.map((steps) =>
    steps.filter(({ decision }) => decision[At.Turn] <= view.turn + view.players.length),
  );

function nextHandOver(outlook: Outlook): Proposal[] {
  const { view, tasks } = outlook;
  if (tasks.some(handOverIn)) return [];
  const isInHand = ({ to, wish }: Proposal) =>
    wish.type === 'handOver' &&
    !view.cures[CITY[wish.card].color] &&
    view.players[to].hand.includes(wish.card);
  return likely(nextRound(outlook), isInHand).slice(0, 1);
}

function spendsColor(steps: Step<Position>[], seat: Seat, color: CityColor): boolean {
  const suit = CITY_COLORS.indexOf(color);
  return steps.some(
    ({ decision, after }) =>
      !isCured(after, suit) && cardsOf(decision, seat, suit) & ~cardsOf(after, seat, suit),
  );
}

/** For each color, a seat that is nearest to its cure and is likely to hold on to its cards. */
function collectors({ view, now, futures }: Outlook): Proposal[] {
  const seats = [...view.players.keys()];
  return CITY_COLORS.flatMap((color, suit): Proposal | [] => {
    if (now && isCured(now.after, suit)) return [];
    const least = Math.min(...seats.map((seat) => lackOf(view, seat, color)));
    const keeps = (seat: Seat) =>
      futures.filter((steps) => !spendsColor(now ? [now, ...steps] : steps, seat, color)).length;
    const [to] = seats
      .filter((seat) => lackOf(view, seat, color) === least)
      .filter((seat) => countIn(view, seat, color) >= FEWEST_CARDS)
      .filter((seat) => keeps(seat) >= STEADY * futures.length)
      .sort((a, b) => keeps(b) - keeps(a));
    return to === undefined ? [] : { to, wish: { type: 'collect', color } };
  });
}

/** Who is likely to treat the cities that could break out, after the seat that is up. */
function covers(outlook: Outlook): Proposal[] {
  const { view } = outlook;
  const isCover = ({ to, wish }: Proposal) =>
    to !== view.current && wish.type === 'treat' && mostCubesIn(view, wish.city) === CUBES_PER_CITY;
  return likely(nextRound(outlook), isCover).slice(0, MOST_COVERS);
}

export function propose(outlook: Outlook): Proposal[] {
  const turn = thisTurn(outlook);
  // A bot that is up has yet to search its turn, and might call a hand-over off in its next breath.
  const handOver = !outlook.now || turn.some(handOverIn) ? [] : nextHandOver(outlook);
  return [...turn, ...handOver, ...collectors(outlook), ...covers(outlook)];
}

/** A seat that is nearer to the cure than `seat` would be with `extra` more cards. */
function rivalOf(view: View, seat: Seat, color: Color, extra: number): Reason<Pandemic> | null {
  const lack = lackOf(view, seat, color) - extra;
  const other = view.players.findIndex((_, rival) => lackOf(view, rival, color) < lack);
  return other === -1 ? null : { type: 'holds', ...handOf(view, other, color) };
}

export function whyOutdated({ view }: Outlook, task: Task<Pandemic>): Reason<Pandemic> | null {
  const { to, wish } = task;
  const handOver = handOverIn(task);
  if (handOver) {
    const { color } = CITY[handOver.card];
    const other = view.players.findIndex((_, seat) => canCureWithHand(view, seat, color));
    if (other !== -1) return { type: 'canCure', other, color };
    return rivalOf(view, handOver.taker, color, 1);
  }
  if (wish.type === 'collect') return rivalOf(view, to, wish.color, 0);
  if (wish.type !== 'treat') return null;
  const count = mostCubesIn(view, wish.city);
  return count < FEWEST_CUBES ? { type: 'cubes', city: wish.city, count } : null;
}
