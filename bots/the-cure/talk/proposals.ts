// What the bots put in the team plan, from the futures that they have played.
import { dequal } from 'dequal/lite';
import type { Task } from '../../../src/games/core';
import type { Assignment, Reason } from '../../../src/games/core/talk';
import {
  COLORS,
  colorsLandingIn,
  countOf,
  HOME,
  givesFreely,
  REGION_LIMIT,
  samplesOf,
  type Region,
  type TheCure,
} from '../../../src/games/the-cure/rules';
import { likelyIn } from '../../team/futures';
import type { Outlook, Step } from '../../team/game';
import { At, cellOf, heldAt, type Position } from '../model/position';
import { assignmentsIn } from './assignments';

type CureOutlook = Outlook<TheCure, Position>;
type Proposal = Assignment<TheCure>;

/** The share of the futures in which something must happen, to go in the plan. */
const LIKELY = 0.6;
const AS_LIKELY_AS_NOT = 0.5;
const MOST_KEY_DEEDS = 3;

const likely = (futures: Step<Position>[][], find: (step: Step<Position>) => Proposal[]) =>
  likelyIn<TheCure, Position>(futures, find, LIKELY);

/** The steps of each future from the turn `first` to the turn `last`, counted from this one. */
const within = ({ view, futures }: CureOutlook, first: number, last: number) =>
  futures.map((steps) =>
    steps.filter(({ decision }) => {
      const ahead = decision[At.Turn] - view.turn;
      return ahead >= first && ahead <= last;
    }),
  );

function keyDeeds(outlook: CureOutlook): Proposal[] {
  const { now } = outlook;
  if (!now) return [];
  const turns = within(outlook, 0, 0).map((steps) => [now, ...steps]);
  return likely(turns, assignmentsIn).slice(0, MOST_KEY_DEEDS);
}

/** A color's collector is the seat that ends up trying for its cure, or holding the most of it. */
function collectors({ view, now, futures }: CureOutlook): Proposal[] {
  const seats = [...view.players.keys()];
  const holderIn = (position: Position, color: number) => {
    const held = seats.map((seat) => position[heldAt(seat, color)]);
    const most = Math.max(...held);
    return most > 0 && countOf(held, most) === 1 ? held.indexOf(most) : -1;
  };
  return COLORS.flatMap((name, color) => {
    const to = now ? holderIn(now.after, color) : -1;
    // A seat that gives freely does better to pass its samples to whoever is up.
    if (to < 0 || givesFreely(view.players[to])) return [];
    const keeps = futures.filter((steps) =>
      steps.every(({ after }) => after[At.Cured + color] || holderIn(after, color) === to),
    );
    const wish = { type: 'collect', color: name } as const;
    return keeps.length >= LIKELY * futures.length ? [{ to, wish }] : [];
  });
}

/** The first hand-over that is likely to come, in the place where it most often does. */
function nextHandOver({ tasks, futures }: CureOutlook): Proposal[] {
  if (tasks.some(({ wish }) => wish.type === 'handOver')) return [];
  const handOversIn = (step: Step<Position>) =>
    assignmentsIn(step).filter(({ wish }) => wish.type === 'handOver');
  const anywhere = ({ to, wish }: Proposal) => ({ to, wish: { ...wish, region: HOME } }) as Proposal;
  const [first] = likelyIn<TheCure, Position>(futures, (step) => handOversIn(step).map(anywhere), AS_LIKELY_AS_NOT);
  const all = futures.flat().flatMap(handOversIn).filter((one) => dequal(anywhere(one), first));
  const times = (one: Proposal) => all.filter((other) => dequal(one, other)).length;
  return all.sort((a, b) => times(b) - times(a)).slice(0, 1);
}

/** For each region that one more die can break out, the seat that is likely to treat it first. */
function covers(outlook: CureOutlook): Proposal[] {
  const { view, now, tasks } = outlook;
  const round = within(outlook, 1, view.players.length - 1);
  const isDanger = (region: Region) =>
    COLORS.some(
      (name, color) =>
        colorsLandingIn(region).includes(name) &&
        (now?.after[cellOf(region - 1, color)] ?? view.regions[region][name]) === REGION_LIMIT,
    );
  const taken = [...tasks, ...keyDeeds(outlook)];
  return likely(round, assignmentsIn).filter(({ wish }) => {
    if (wish.type !== 'treat' || !isDanger(wish.region)) return false;
    return !taken.some((other) => dequal(other.wish, wish)) && taken.push({ to: 0, wish });
  });
}

export function propose(outlook: CureOutlook): Proposal[] {
  return [...keyDeeds(outlook), ...nextHandOver(outlook), ...collectors(outlook), ...covers(outlook)];
}

export function whyOutdated({ view }: CureOutlook, { to, wish }: Task<TheCure>): Reason<TheCure> | null {
  if (wish.type !== 'collect') return null;
  const held = view.players.map((player) => samplesOf(player, wish.color));
  const other = held.indexOf(Math.max(...held));
  return held[other] > held[to] ? { type: 'holdsMore', other, color: wish.color } : null;
}
