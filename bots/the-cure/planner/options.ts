// The steps that the planner tries from a position.
import { remoteTreatment } from '../../../src/games/the-cure/content/events/remote-treatment';
import { sterilization } from '../../../src/games/the-cure/content/events/sterilization';
import { goTo, samplingFace, treatingFace } from '../model/dice';
import { canBuy, focus, worstCell } from '../model/heuristics';
import {
  At,
  copy,
  createPosition,
  currentRegion,
  currentRole,
  type Position,
} from '../model/position';
import * as steps from '../model/steps';
import { Step } from '../model/steps';
import * as T from '../model/tables';

export interface Explorer {
  consider(next: Position): void;
}

const next = createPosition();
const arrived = createPosition();

function branch(from: Position): Position {
  copy(from, next);
  return next;
}

function workHere(position: Position, explorer: Explorer): void {
  const first = 4 * currentRegion(position);
  const treating = treatingFace(position);
  const sampling = samplingFace(position);
  const canCross = position[At.Ready + T.CROSS] > 0;
  for (let color = 0; color < 4; color++) {
    if (position[first + color] && treating >= 0) {
      steps.treatRegion(branch(position), treating, color);
      explorer.consider(next);
    }
    if (position[first + color] && canCross) {
      steps.cross(branch(position), Step.CrossRegion, T.CROSS, color);
      explorer.consider(next);
    }
    if (position[At.Center + color] === 0) continue;
    if (treating >= 0) {
      steps.treatCenter(branch(position), treating, color);
      explorer.consider(next);
    }
    if (sampling >= 0 && !position[At.Cured + color]) {
      steps.sample(branch(position), sampling, color);
      explorer.consider(next);
    }
    if (canCross) {
      steps.cross(branch(position), Step.CrossCenter, T.CROSS, color);
      explorer.consider(next);
    }
  }
}

/** A journey pays only with what is done at its end, so the two are tried as one step too. */
function runErrands(position: Position, explorer: Explorer): void {
  const wanted = samplingFace(position) >= 0 ? focus(position) : -1;
  for (let region = 0; region < 6; region++) {
    if (region === currentRegion(position)) continue;
    copy(position, arrived);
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

function emptyCenter(position: Position, sparing: boolean, explorer: Explorer): void {
  if (position[At.Ready + T.CONTAIN] && steps.contain(branch(position), T.CONTAIN, sparing)) {
    explorer.consider(next);
  }
  if (!canBuy(position, T.STERILIZATION)) return;
  steps.buy(branch(position), T.STERILIZATION);
  if (steps.clearCenter(next, sterilization.inputs.colors.most, sparing)) explorer.consider(next);
}

function treatRemotely(position: Position, explorer: Explorer): void {
  if (!canBuy(position, T.REMOTE_TREATMENT) || worstCell(position, 0, At.Center) < 0) return;
  steps.buy(branch(position), T.REMOTE_TREATMENT);
  for (let die = 0; die < remoteTreatment.inputs.dice.most; die++) {
    const cell = worstCell(next, 0, At.Center);
    if (cell >= 0) steps.lift(next, cell);
  }
  explorer.consider(next);
}

/** Each of these uses up a die or an event. */
export function tryEveryStep(position: Position, explorer: Explorer): void {
  workHere(position, explorer);
  runErrands(position, explorer);
  emptyCenter(position, false, explorer);
  emptyCenter(position, true, explorer);
  treatRemotely(position, explorer);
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
export function steadyHands(position: Position, wish: number): void {
  const faces = WISHED_FACES[currentRole(position)][wish];
  steps.buy(position, T.STEADY_HANDS);
  for (let face = 0; face < T.FACE_COUNT; face++) unturned[face] = position[At.Ready + face];
  for (let face = 0, turned = 0; face < T.FACE_COUNT; face++) {
    for (; unturned[face] > 0 && turned < faces.length; unturned[face]--) {
      steps.turnDie(position, face, faces[turned++]);
    }
  }
}
