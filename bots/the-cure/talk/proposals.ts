// What the bots put in the team plan, from the futures that they have played.
import { dequal } from 'dequal/lite';
import type { Task } from '../../../src/games/core';
import type { Assignment, Reason } from '../../../src/games/core/talk';
import {
  COLORS,
  colorsLandingIn,
  countOf,
  givesFreely,
  HOME,
  REGION_LIMIT,
  samplesOf,
  type Region,
  type TheCure,
} from '../../../src/games/the-cure/rules';
import type { Adviser } from '../../team/adviser';
import { likelyIn } from '../../team/futures';
import type { Outlook, Step } from '../../team/game';
import { At, cellOf, heldAt, type Position } from '../model/position';
import { assignmentsIn } from './assignments';
import { keyDeeds } from './key-deeds';

type CureOutlook = Outlook<TheCure, Position>;
type Proposal = Assignment<TheCure>;

/** The share of the futures in which something must happen, to go in the plan. */
const LIKELY = 0.6;

/** The seat that holds more samples of a color than any other, or -1. */
function holderIn(position: Position, color: number): number {
  const held = Array.from(
    { length: position[At.Seats] },
    (_, seat) => position[heldAt(seat, color)],
  );
  const most = Math.max(...held);
  return most > 0 && countOf(held, most) === 1 ? held.indexOf(most) : -1;
}

/** A color's collector is the seat that holds most of it, and is likely to go on doing so. */
function collectors({ view, futures }: CureOutlook, start: Position): Proposal[] {
  return COLORS.flatMap((name, color) => {
    const to = holderIn(start, color);
    // A seat that gives freely does better to pass its samples to whoever is up.
    if (to < 0 || givesFreely(view.players[to])) return [];
    const kept = futures.filter((steps) =>
      steps.every(({ after }) => after[At.Cured + color] || holderIn(after, color) === to),
    );
    const wish = { type: 'collect', color: name } as const;
    return kept.length >= LIKELY * futures.length ? [{ to, wish }] : [];
  });
}

/** The first hand-over that is likely to come, in the place where it most often does. */
function nextHandOver({ tasks, futures }: CureOutlook): Proposal[] {
  if (tasks.some(({ wish }) => wish.type === 'handOver')) return [];
  const handOversIn = (step: Step<Position>) =>
    assignmentsIn(step).filter(({ wish }) => wish.type === 'handOver');
  const anywhere = ({ to, wish }: Proposal): Proposal => ({
    to,
    wish: { ...wish, ...{ region: HOME } },
  });
  const [first] = likelyIn<TheCure, Position>(
    futures,
    (step) => handOversIn(step).map(anywhere),
    LIKELY,
  );
  const placed = futures
    .flat()
    .flatMap(handOversIn)
    .filter((one) => dequal(anywhere(one), first));
  const times = (one: Proposal) => placed.filter((other) => dequal(one, other)).length;
  return placed.toSorted((a, b) => times(b) - times(a)).slice(0, 1);
}

/** For each region that one more die can break out, the seat that is likely to treat it first. */
function covers({ view, tasks, futures }: CureOutlook, start: Position): Proposal[] {
  const round = futures.map((steps) =>
    steps.filter(({ decision }) => decision[At.Turn] < view.turn + view.players.length),
  );
  const isDanger = (region: Region) =>
    colorsLandingIn(region).some(
      (color) => start[cellOf(region - 1, COLORS.indexOf(color))] === REGION_LIMIT,
    );
  const treats = likelyIn<TheCure, Position>(round, assignmentsIn, LIKELY).filter(
    ({ wish }) => wish.type === 'treat' && isDanger(wish.region),
  );
  return treats.filter(
    (treat, at) =>
      treat.to !== view.current &&
      ![...tasks, ...treats.slice(0, at)].some(({ wish }) => dequal(wish, treat.wish)),
  );
}

export function propose(adviser: Adviser<TheCure, Position>, outlook: CureOutlook): Proposal[] {
  const start = outlook.now?.after ?? adviser.game.positionOf(outlook.view);
  return [
    ...keyDeeds(adviser, outlook),
    ...nextHandOver(outlook),
    ...collectors(outlook, start),
    ...covers(outlook, start),
  ];
}

export function whyOutdated(
  { view }: CureOutlook,
  { to, wish }: Task<TheCure>,
): Reason<TheCure> | null {
  if (wish.type !== 'collect') return null;
  const held = view.players.map((player) => samplesOf(player, wish.color));
  const other = held.indexOf(Math.max(...held));
  return held[other] > held[to] ? { type: 'holdsMore', other, color: wish.color } : null;
}
