import { steadyHands as card } from '../../../../src/games/the-cure/content/events/steady-hands';
import { FACES, facesOf, ROLES, type Face } from '../../../../src/games/the-cure/rules';
import { ready } from '../../model/dice';
import { At, currentRole, shift, type Position } from '../../model/position';
import type { EventBot } from '../types';

/** By role: the sets of new faces that are worth trying. */
const FACE_SETS = ROLES.map((role) => {
  const best = (...faces: Face[]) =>
    FACES.indexOf(faces.find((face) => facesOf(role).includes(face))!);
  const treat = best('treat3', 'fly/treat', 'sail/treat', 'treat');
  const sample = best('sample', 'sail/sample');
  const travel = best('fly', 'sail');
  const sets = [
    [treat, treat, treat],
    [sample, sample, sample],
    [treat, sample, sample],
    [treat, travel, treat],
  ];
  return sets.filter((set) => !set.includes(-1)).map((set) => set.slice(0, card.inputs.dice.most));
});

/** One entry for each unspent die. */
function readyFaces(position: Position): number[] {
  const faces = [];
  for (let face = 0; face < FACES.length; face++) {
    for (let die = 0; die < ready(position, face); die++) faces.push(face);
  }
  return faces;
}

/** Its inputs are pairs: the face that a die shows, and the face that it is turned to. */
export const steadyHands: EventBot = {
  timing: 'leftover',
  options(position) {
    const shown = readyFaces(position);
    if (shown.length === 0) return [];
    return FACE_SETS[currentRole(position)].map((set) => {
      const pairs = [];
      for (let die = 0; die < Math.min(shown.length, set.length); die++)
        pairs.push(shown[die], set[die]);
      return pairs;
    });
  },
  effect(position, faces) {
    for (let at = 0; at < faces.length; at += 2) {
      shift(position, At.Ready + faces[at], At.Ready + faces[at + 1]);
    }
  },
};
