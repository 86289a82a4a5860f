import { z } from 'zod';
import { refuse, unless } from '../../../core/types';
import { defineEvent } from '../../rules/definitions';
import { dieSchema, faceSchema, listInput } from '../../rules/inputs';
import { readyDice } from '../../rules/queries';
import { firstWhy, whyNotActing, whyNotReady, type Why } from '../../rules/refusals';
import { facesOf, usefulFaces } from '../../rules/roles';
import type { View } from '../../rules/state';
import type { Face } from '../../rules/vocabulary';

const singleFaces = (view: View) =>
  readyDice(view).flatMap((die) => usefulFaces(view).map((face) => [{ die, face }]));

function whyNotFace(view: View, face: Face): Why {
  const { role } = view.players[view.current];
  if (face === 'biohazard') return refuse('notBiohazard');
  return unless(facesOf(role).includes(face), 'noSuchFace', { role, face });
}

export const steadyHands = defineEvent({
  id: 'steady-hands',
  name: 'steadyHands',
  price: 3,
  inputs: {
    dice: listInput('faces', z.object({ die: dieSchema, face: faceSchema }), {
      most: 3,
      choices: singleFaces,
    }),
  },
  whyIllegal: (view, _seat, { dice }) =>
    whyNotActing(view, view.current) ??
    whyNotReady(
      view,
      dice.map(({ die }) => die),
    ) ??
    firstWhy(dice, ({ face }) => whyNotFace(view, face)),
  effect: ({ G, enact }, _seat, { dice }) =>
    enact({ type: 'rolled', seat: G.current, dice, by: 'steady-hands' }),
});
