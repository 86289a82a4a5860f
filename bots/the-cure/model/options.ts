// The steps that the planner tries from a position.
import { MOST_DICE } from '../../../src/games/the-cure/rules';
import { goTo, samplingFace, treatingFace } from './dice';
import { canBuy, focus, worstCell } from './judgment';
import { At, copy, createState, currentRegion, currentRole, type State } from './state';
import * as steps from './steps';
import { Step } from './steps';
import * as T from './tables';

export interface Explorer {
  consider(next: State): void;
}

const next = createState();
const arrived = createState();

function branch(from: State): State {
  copy(from, next);
  return next;
}

function workHere(s: State, explorer: Explorer): void {
  const first = 4 * currentRegion(s);
  const treating = treatingFace(s);
  const sampling = samplingFace(s);
  const canCross = s[At.Ready + T.CROSS] > 0;
  for (let color = 0; color < 4; color++) {
    if (s[first + color] && treating >= 0) {
      steps.treatRegion(branch(s), treating, color);
      explorer.consider(next);
    }
    if (s[first + color] && canCross) {
      steps.cross(branch(s), Step.CrossRegion, T.CROSS, color);
      explorer.consider(next);
    }
    if (s[At.Center + color] === 0) continue;
    if (treating >= 0) {
      steps.treatCenter(branch(s), treating, color);
      explorer.consider(next);
    }
    if (sampling >= 0 && !s[At.Cured + color]) {
      steps.sample(branch(s), sampling, color);
      explorer.consider(next);
    }
    if (canCross) {
      steps.cross(branch(s), Step.CrossCenter, T.CROSS, color);
      explorer.consider(next);
    }
  }
}

/** A journey pays only with what is done at its end, so the two are tried as one step too. */
function runErrands(s: State, explorer: Explorer): void {
  const wanted = samplingFace(s) >= 0 ? focus(s) : -1;
  for (let region = 0; region < 6; region++) {
    if (region === currentRegion(s)) continue;
    copy(s, arrived);
    if (!goTo(arrived, region)) continue;
    explorer.consider(arrived);
    const worst = worstCell(arrived, 4 * region, 4 * region + 4);
    const face = treatingFace(arrived);
    if (worst < 0) continue;
    if (arrived[At.Ready + T.CROSS]) {
      steps.cross(branch(arrived), Step.CrossRegion, T.CROSS, worst & 3);
      explorer.consider(next);
    }
    for (let color = 0; face >= 0 && color < 4; color++) {
      const dice = arrived[4 * region + color];
      const isWorthIt = color === (worst & 3) || dice >= (color === wanted ? 1 : 3);
      if (!isWorthIt) continue;
      steps.treatRegion(branch(arrived), face, color);
      explorer.consider(next);
    }
  }
}

function emptyCenter(s: State, sparing: boolean, explorer: Explorer): void {
  if (s[At.Ready + T.CONTAIN] && steps.contain(branch(s), T.CONTAIN, sparing)) {
    explorer.consider(next);
  }
  if (!canBuy(s, T.STERILIZATION)) return;
  steps.buy(branch(s), T.STERILIZATION);
  if (steps.clearCenter(next, MOST_DICE.sterilization, sparing)) explorer.consider(next);
}

function treatRemotely(s: State, explorer: Explorer): void {
  if (!canBuy(s, T.REMOTE_TREATMENT) || worstCell(s, 0, At.Center) < 0) return;
  steps.buy(branch(s), T.REMOTE_TREATMENT);
  for (let die = 0; die < MOST_DICE.remoteTreatment; die++) {
    const cell = worstCell(next, 0, At.Center);
    if (cell >= 0) steps.lift(next, cell);
  }
  explorer.consider(next);
}

/** Each of these uses up a die or an event. */
export function tryEveryStep(s: State, explorer: Explorer): void {
  workHere(s, explorer);
  runErrands(s, explorer);
  emptyCenter(s, false, explorer);
  emptyCenter(s, true, explorer);
  treatRemotely(s, explorer);
}

function firstFaceOf(role: number, wanted: readonly number[]): number {
  return wanted.find((face) => T.ROLE_FACE.subarray(6 * role, 6 * role + 6).includes(face))!;
}

/** By role: the sets of faces that are worth asking Steady Hands for. */
const WISHED_FACES = Array.from(T.DICE_OF, (_, role) => {
  const treat = firstFaceOf(role, [T.TREAT3, T.FLY_TREAT, T.SAIL_TREAT, T.TREAT]);
  const go = firstFaceOf(role, [T.FLY, T.SAIL]);
  return [
    [treat, treat, treat],
    [T.SAMPLE, T.SAMPLE, T.SAMPLE],
    [treat, T.SAMPLE, T.SAMPLE],
    [treat, go, treat],
  ];
});
export const WISH_COUNT = WISHED_FACES[0].length;

const unturned = new Uint8Array(T.FACE_COUNT);

/** Buys Steady Hands, and turns the dice that are left to one of the wished sets. */
export function steadyHands(s: State, wish: number): void {
  const faces = WISHED_FACES[currentRole(s)][wish];
  steps.buy(s, T.STEADY_HANDS);
  for (let face = 0; face < T.FACE_COUNT; face++) unturned[face] = s[At.Ready + face];
  for (let face = 0, turned = 0; face < T.FACE_COUNT; face++) {
    for (; unturned[face] > 0 && turned < faces.length; unturned[face]--) {
      steps.turnDie(s, face, faces[turned++]);
    }
  }
}
