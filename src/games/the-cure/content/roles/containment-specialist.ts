import { defineAction, defineRole } from '../../rules/definitions';
import { colorSchema, listInput, selections, usableDie } from '../../rules/inputs';
import { clearCenter, shift } from '../../rules/pieces';
import { colorsIn, listDice } from '../../rules/queries';
import { whyLacking } from '../../rules/refusals';

/** How many dice of a color it takes for an arrival to remove one. */
export const CLUSTER = 2;
/** † The most dice that one contain face returns. */
export const MOST_CONTAINED = 3;

const contain = defineAction({
  name: 'contain',
  inputs: {
    die: usableDie,
    colors: listInput('centerDice', colorSchema, {
      most: MOST_CONTAINED,
      choices: (view) => selections(listDice(view.center), MOST_CONTAINED),
    }),
  },
  whyIllegal: (view, _seat, { colors }) => whyLacking(view, 'center', colors),
  effect: (context, seat, { die, colors }) =>
    clearCenter(context, { seat, by: 'contain', die }, colors),
});

export const containmentSpecialist = defineRole({
  id: 'containment-specialist',
  faces: ['biohazard', 'fly', 'sail', 'treat', 'sample', 'contain'],
  moves: [contain],
  onArrive(context, seat) {
    const { region } = context.G.players[seat];
    const dice = context.G.regions[region];
    for (const color of colorsIn(dice).filter((color) => dice[color] >= CLUSTER)) {
      shift(context, { seat, by: 'containment-specialist' }, { color, from: region, to: 'center' });
    }
  },
});
