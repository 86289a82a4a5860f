// One remark for each deed that matters, said just after it.
import type { Seat, Task } from '../../../src/games/core';
import { MOST_DEEDS, type Remark } from '../../../src/games/core/talk';
import { consentNeededFrom, type Pandemic } from '../../../src/games/pandemic/rules';
import type { Comparison } from '../../team/without';
import { At, type Position } from '../model/layout';
import type { Decided, Question } from '../policy/decide';
import { fulfills } from './breaches';
import type { Course } from './course';
import { planActs, spokenBy, type Act, type Deed } from './deeds';
import { goalOf } from './goals';
import { actsAlong, matters } from './notable';
import { groundFor, type Ground } from './reasons';
import { rivalOf } from './rivals';
import { hasUntoldCards, inPublic } from './untold';

/** A remark, and the index of the move that it follows. */
export interface Aside {
  after: number;
  remark: Remark<Pandemic>;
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

/** The request that made the bot do this very deed. */
function requestFor(
  { seat }: Question,
  { swayedBy }: Decided,
  course: Course,
  { deed, last }: Act,
) {
  if (deed.type === 'flew' || deed.type === 'eradicated') return undefined;
  return swayedBy.find(
    (task) =>
      task.status === 'promised' &&
      task.to === seat &&
      fulfills(course.views[last], task, seat, course.moves[last]),
  );
}

const dutyIn = ({ status, from }: Task<Pandemic>): Ground => ({
  reason: status === 'promised' ? { type: 'promise', other: from } : { type: 'plan' },
});

function tell(question: Question, decided: Decided, course: Course, act: Act): Told | [] {
  const { seat } = question;
  const { deed, first, last } = act;
  const { moves, views } = course;
  const owner = consentNeededFrom(views[last], seat, moves[last]);
  const request = requestFor(question, decided, course, act);
  if (!request && owner === null && !matters(views[first], views[last + 1], seat, deed)) return [];

  const rival = rivalOf(question, decided, deed);
  const told = { deeds: [deed], last, rival, owner };
  const asked: Ground | undefined = request && { reason: { type: 'asked', other: request.from } };
  // The one who asked knows that, and would rather hear what the deed brings.
  if (asked && owner !== request!.from) return { ...told, ...asked };

  const { after } = decided.choices[0];
  const without = rival?.without ?? decided.decision;
  const task = taskServed(question, decided, without);
  // A promise is the true reason for a detour, whatever else comes of it.
  const isMeans = deed.type === 'flew' || deed.type === 'escorted' || deed.type === 'discarded';
  if (task?.status === 'promised' && isMeans) return { ...told, ...dutyIn(task) };

  const before = inPublic(views[first]);
  const now = owner === null ? inPublic(views[last + 1]) : before;
  const ground =
    groundFor({ seat, deed, before, now, after, without }) ?? asked ?? (task && dutyIn(task));
  if (ground) return { ...told, ...ground };
  // A quick bot's plan may be its own best, and yet not the search's.
  const isBest = rival !== null && rival.chance >= rival.runnerUp;
  return { ...told, rival: isBest ? rival : null, reason: { type: 'best' } };
}

/**
 * A flight is told with the deed that it leads to, and so are the deeds of one move, with the reason
 * of the last. No other deed waits, since a request may cut the plan short before its word.
 */
function merged(tellings: Told[]): Told[] {
  return tellings.reduce<Told[]>((all, told) => {
    const previous = all.at(-1);
    const isSameEnd = told.topic && told.topic === previous?.topic && told.owner === null;
    if (!isSameEnd) return [...all, told];
    const mayWait = previous.last === told.last || previous.deeds.at(-1)!.type === 'flew';
    if (!mayWait) return [...all, told];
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
  const acts = actsAlong(question.seat, course);
  return merged(acts.flatMap((act) => tell(question, decided, course, act))).map((told) => ({
    after: told.last,
    remark: remarkOf(question, decided, told),
  }));
}
