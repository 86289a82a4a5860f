// How near a plan comes to something that takes dice.
import { facesOf, ROLES, usesOf } from '../../../src/games/the-cure/rules';
import { diceReady } from '../model/dice';
import { isAlarmNear } from '../model/heuristics';
import {
  At,
  createPosition,
  currentRegion,
  currentRole,
  Pending,
  type Position,
} from '../model/position';
import { distance } from '../model/tables';
import { Travel } from '../planner/dice-choice';

/** What is left to do: to be somewhere, to spend a die there, or both. */
export interface Errand {
  /** The model's number. */
  region?: number;
  /** Whether a die shows the face for the action. */
  hasFace?(position: Position): boolean;
}

/** How hard a bot tries. A `planned` errand is run only if the dice show what it takes. */
export type Zeal = 'planned' | 'promised' | 'firm';

/** The shortfall for each face that a reroll must still bring. */
const MISSING_FACE = 0.25;

const FLIES = ROLES.map((role) => facesOf(role).some((face) => usesOf(face).includes('fly')));

const travel = new Travel();
const arrived = createPosition();

/** To a role that can fly, one region is as far as another. */
function legsTo(position: Position, region: number): number {
  const sails = distance(currentRegion(position), region);
  return FLIES[currentRole(position)] ? Math.min(1, sails) : sails;
}

function facesMissing(position: Position, { region, hasFace }: Errand): number {
  const isThere = region === undefined || region === currentRegion(position);
  if (!isThere) travel.startAt(position);
  const canGo = !isThere && travel.goTo(region, arrived);
  const canAct = hasFace?.(canGo ? arrived : position) ?? true;
  return Number(!isThere && !canGo) + Number(!canAct);
}

/**
 * Whether a plan rerolls a die, and may leave a task until afterward. A plan is rated as if it were
 * free from then on, so a bot would else reroll only to put off what it does not like doing.
 */
export const mayWait = (after: Position) =>
  after[At.Pending] === Pending.Reroll && !after[At.Hurried];

/** A journey with nothing to do at its end can wait, if the plan keeps the dice for it. */
export function shortOfErrand(after: Position, errand: Errand, zeal: Zeal): number {
  const legs = errand.region === undefined ? 0 : legsTo(after, errand.region);
  const actions = errand.hasFace ? 1 : 0;
  if (after[At.Pending] === Pending.Reroll && legs + actions > 0) {
    const missing = facesMissing(after, errand);
    if (missing + actions === 0 && mayWait(after)) return 0;
    const mayReroll = zeal === 'firm' || (zeal === 'promised' && !isAlarmNear(after));
    const hasDice = Math.min(1, legs) + actions <= diceReady(after) + 1;
    if (mayReroll && hasDice) return MISSING_FACE * Math.max(1, missing);
  }
  return zeal === 'planned' && actions > 0 ? actions : legs + actions;
}
