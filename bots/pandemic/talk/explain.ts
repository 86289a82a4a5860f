// One remark for each deed that matters, said just after it.
import type { Seat, Task } from '../../../src/games/core';
import { MOST_DEEDS, type Reason, type Remark } from '../../../src/games/core/talk';
import {
  CITY,
  cityCards,
  COLORS,
  colorsOf,
  consentNeededFrom,
  CUBES_PER_CITY,
  fareFor,
  isCity,
  isTravel,
  pawnMovedBy,
  type Card,
  type Move,
  type Pandemic,
  type View,
} from '../../../src/games/pandemic/rules';
import { isBinding } from '../../team/standing';
import { compareWithout, type Comparison } from '../../team/without';
import { numberOf, SUIT } from '../model/cards';
import { At, type Position } from '../model/layout';
import { countOf, hasStation, holds, isCured, isEradicated } from '../model/position';
import type { Decided, Question } from '../policy/decide';
import { fulfills } from './breaches';
import { actsOf, planActs, spokenBy, type Act, type Deed } from './deeds';
import { mostCubesIn } from './facts';
import { goalOf } from './goals';
import { hasUntoldCards, inPublic } from './preview';
import { groundFor, isLowSupply, type Ground } from './reasons';
import { inputsOfEvent, passes } from './steps';

/** The moves that a bot is about to make, and its view before each and after the last. */
export interface Course {
  moves: Move[];
  views: View[];
}

/** A remark, and the index of the move that it follows. */
export interface Aside {
  after: number;
  remark: Remark<Pandemic>;
}

/** An event, or a card of a color that nobody has more of. */
function isUseful(view: View, seat: Seat, card: Card): boolean {
  if (!isCity(card)) return true;
  const { color } = CITY[card];
  const counts = view.players.map((player) => cityCards(player, color).length);
  return !view.cures[color] && counts[seat] >= Math.max(2, ...counts);
}

/** Flights and eradications, which only the rules can tell from the moves. */
function outcomesOf(seat: Seat, { moves, views }: Course): Act[] {
  return moves.flatMap((move, index) => {
    const [before, now] = [views[index], views[index + 1]];
    const card = isTravel(move) && pawnMovedBy(seat, move) === seat && fareFor(before, seat, move);
    const deeds: Deed[] = colorsOf(now)
      .filter((color) => now.cures[color] === 'eradicated' && before.cures[color] !== 'eradicated')
      .map((color) => ({ type: 'eradicated', color }));
    if (card) deeds.unshift({ type: 'flew', card, city: move.to });
    return deeds.map((deed) => ({ deed, city: now.players[seat].city, first: index, last: index }));
  });
}

function matters(before: View, now: View, seat: Seat, deed: Deed): boolean {
  switch (deed.type) {
    case 'treated': {
      const [city] = deed.cards;
      const isFull = (view: View) => mostCubesIn(view, city) === CUBES_PER_CITY;
      return isFull(before) ? !isFull(now) : isLowSupply(before, CITY[city].color);
    }
    case 'discarded':
      return isUseful(before, seat, deed.card) && !hasUntoldCards(before, seat);
    case 'flew':
      return isUseful(before, seat, deed.card);
    case 'retrieved':
    case 'recovered':
    case 'collected':
      return false;
    default:
      return true;
  }
}

/** Whether a plan from `start` does the deed. */
function doing(start: Position, seat: Seat, deed: Deed): (after: Position) => boolean {
  switch (deed.type) {
    case 'cured':
      return (after) => isCured(after, COLORS.indexOf(deed.color));
    case 'eradicated':
      return (after) => isEradicated(after, COLORS.indexOf(deed.color));
    case 'treated': {
      const at = At.Cubes + numberOf(deed.cards[0]);
      return (after) => after[at] < start[at];
    }
    case 'built':
      return (after) => hasStation(after, numberOf(deed.city));
    case 'escorted':
      return (after) => after[At.Pawn + deed.pawn] !== start[At.Pawn + deed.pawn];
    case 'played':
      return (after) => inputsOfEvent(after, numberOf(deed.card)) !== null;
    case 'gave':
    case 'took':
      return (after) => passes(after, numberOf(deed.card));
    case 'flew':
    case 'discarded': {
      // For a cure, one card of a color is as good as another.
      const suit = SUIT[numberOf(deed.card)];
      const held = countOf(start, seat, suit);
      if (deed.type === 'discarded') return (after) => countOf(after, seat, suit) < held;
      return (after) => !holds(after, seat, numberOf(deed.card));
    }
    default:
      return () => false;
  }
}

function rivalOf(question: Question, decided: Decided, deed: Deed): Comparison<Position> | null {
  const { decision, choices, isTurn } = decided;
  const hasDeed = doing(decision, question.seat, deed);
  if (isTurn) return compareWithout(question, decision, choices, hasDeed);
  const [chosen, ...others] = choices;
  const rival = others.find(({ after }) => !hasDeed(after));
  if (!rival) return null;
  if (chosen.chance !== null)
    return { without: rival.after, chance: chosen.chance, runnerUp: rival.chance! };
  const { chance, rivalChance } = question.adviser.compare(
    chosen.after,
    [rival.after],
    question.thinking,
  );
  return { without: rival.after, chance, runnerUp: rivalChance };
}

/** The task that made the bot choose as it did, and that the rival plan would have served less. */
function taskServed(
  question: Question,
  decided: Decided,
  without: Position,
): Task<Pandemic> | undefined {
  const { decision, choices, swayedBy, isTurn } = decided;
  return swayedBy.find((task) => {
    const goal = goalOf(task, question.seat, decision);
    return !isTurn || (goal && goal.shortfall(choices[0].after) < goal.shortfall(without));
  });
}

interface Told extends Ground {
  deeds: Deed[];
  last: number;
  rival: Comparison<Position> | null;
  /** Who is asked for consent to it. */
  owner: Seat | null;
}

function tell(question: Question, decided: Decided, course: Course, act: Act): Told | [] {
  const { seat, thinking } = question;
  const { deed, first, last } = act;
  const [move, view] = [course.moves[last], course.views[last]];
  const owner = consentNeededFrom(view, seat, move);
  const isPersons = (task: Task<Pandemic>) =>
    task.from !== seat && isBinding(task, thinking.people ?? []);
  const request = decided.swayedBy.find(
    (task) => task.status === 'promised' && task.to === seat && fulfills(view, task, seat, move),
  );
  const isAsked = request && deed.type !== 'flew' && deed.type !== 'eradicated';
  if (
    !isAsked &&
    owner === null &&
    !matters(course.views[first], course.views[last + 1], seat, deed)
  )
    return [];

  const rival = rivalOf(question, decided, deed);
  const told = { deeds: [deed], last, rival, owner };
  if (isAsked) return { ...told, reason: { type: 'asked', other: request.from } };

  const { after } = decided.choices[0];
  const without = rival?.without ?? decided.decision;
  const before = inPublic(course.views[first]);
  const now = owner === null ? inPublic(course.views[last + 1]) : before;
  const task = taskServed(question, decided, without);
  const duty: Reason<Pandemic> | undefined =
    task && (isPersons(task) ? { type: 'promise', other: task.from } : { type: 'plan' });
  // A promise is the true reason for a detour, whatever else comes of it.
  const isMeans = deed.type === 'flew' || deed.type === 'escorted' || deed.type === 'discarded';
  if (duty?.type === 'promise' && isMeans) return { ...told, reason: duty };
  const ground =
    groundFor({ seat, deed, before, now, after, without }) ?? (duty && { reason: duty });
  if (ground) return { ...told, ...ground };
  // A quick bot's plan may be its own best, and yet not the search's.
  const isBest = rival !== null && rival.chance >= rival.runnerUp;
  return { ...told, rival: isBest ? rival : null, reason: { type: 'best' } };
}

/** Deeds that lead up to one end are told together, with the reason of the last. */
function merged(tellings: Told[]): Told[] {
  return tellings.reduce<Told[]>((all, told) => {
    const previous = all.at(-1);
    const isSameEnd = told.topic && told.topic === previous?.topic && told.owner === null;
    if (!isSameEnd) return [...all, told];
    return all.with(-1, { ...told, deeds: [...previous.deeds, ...told.deeds].slice(-MOST_DEEDS) });
  }, []);
}

function remarkOf({ view, seat }: Question, decided: Decided, told: Told): Remark<Pandemic> {
  const { reason, owner } = told;
  const deeds = told.deeds.map((deed) => spokenBy(seat, deed));
  // Figures and rival plans that rest on untold cards would hint at them.
  const rival = hasUntoldCards(view, seat) ? null : told.rival;
  if (owner !== null) {
    const gain = rival ? Math.max(0, rival.chance - rival.runnerUp) : 0;
    return { kind: 'justify', to: owner, reason, gain };
  }
  if (!rival) return { kind: 'explain', deeds, reason, chance: null, runnerUp: null };
  const { decision, isTurn } = decided;
  // The rival of a lent event is the next seat's turn, which is not this bot's to tell.
  const isOwn = !isTurn || decision[At.Current] === seat;
  const instead = isOwn
    ? planActs(seat, decision, rival.without).map(({ deed }) => spokenBy(seat, deed))
    : [];
  return {
    kind: 'explain',
    deeds,
    reason,
    chance: rival.chance,
    runnerUp: rival.runnerUp,
    ...(instead.length > 0 && { instead: instead.slice(0, MOST_DEEDS) }),
  };
}

export function explain(question: Question, decided: Decided, course: Course): Aside[] {
  const { view, seat } = question;
  const acts = [...actsOf(seat, view.players[seat].city, course.moves), ...outcomesOf(seat, course)]
    .filter(({ last }) => !course.views[last + 1].result?.won)
    .sort((a, b) => a.last - b.last);
  return merged(acts.flatMap((act) => tell(question, decided, course, act))).map((told) => ({
    after: told.last,
    remark: remarkOf(question, decided, told),
  }));
}

/** Why the plan that is chosen beats the best that would have kept to a task. */
export function whyDropped({ view, seat }: Question, decided: Decided, task: Task<Pandemic>) {
  const { decision, choices } = decided;
  const goal = view.step === 'actions' && goalOf(task, seat, decision);
  if (!goal) return undefined;
  const [{ after }] = choices;
  const keeping = choices.find((choice) => goal.shortfall(choice.after) < goal.shortfall(after));
  const now = inPublic(view);
  const deed = { type: 'waited', city: view.players[seat].city } as const;
  return (
    keeping && groundFor({ seat, deed, before: now, now, after, without: keeping.after })?.reason
  );
}
