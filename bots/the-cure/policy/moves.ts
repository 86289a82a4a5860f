import {
  COLORS,
  FACES,
  moveFrom,
  readyDice,
  REGIONS,
  type InputKind,
  type InputValues,
  type Move,
  type View,
} from '../../../src/games/the-cure/rules';
import { plannedMoves, SAME_DIE, Source, type Inputs } from '../model/plan';
import { colorOf, regionOf, type Position } from '../model/position';

/** Finds the numbers of the dice that a plan spends, since the model knows them only by face. */
class DiceInHand {
  private readonly faces: Map<number, number>;
  private lastDie: number;

  constructor(view: View) {
    this.faces = new Map(readyDice(view).map((die) => [die, FACES.indexOf(view.dice[die].face)]));
    this.lastDie = view.treating?.die ?? 0;
  }

  take(face: number): number {
    const [die] = [...this.faces].find(([, shown]) => shown === face)!;
    this.faces.delete(die);
    return die;
  }

  spend(face: number): number {
    if (face !== SAME_DIE) this.lastDie = this.take(face);
    return this.lastDie;
  }

  /** `pairs` holds the old face of each die, followed by its new one. */
  turn(pairs: Inputs): InputValues['faces'] {
    const turned = pairs.flatMap((face, at) => (at % 2 ? [] : [[this.take(face), pairs[at + 1]]]));
    for (const [die, face] of turned) this.faces.set(die, face);
    return turned.map(([die, face]) => ({ die, face: FACES[face] }));
  }
}

const itself = ([number]: Inputs) => number;
const colors = (numbers: Inputs) => numbers.map((color) => COLORS[color]);

/** From the model's numbers for each kind of input, to the argument of a real move. */
const READERS: { [Kind in InputKind]: (numbers: Inputs, dice: DiceInHand) => InputValues[Kind] } = {
  die: ([face], dice) => dice.spend(face),
  dice: (faces, dice) => faces.map((face) => dice.take(face)),
  faces: (pairs, dice) => dice.turn(pairs),
  threat: itself,
  cureDie: itself,
  pawn: itself,
  sender: itself,
  receiver: itself,
  destination: ([region]) => REGIONS[region],
  color: ([color]) => COLORS[color],
  source: ([source]) => (source === Source.Region ? 'region' : 'center'),
  payment: colors,
  centerDice: colors,
  samples: colors,
  regionDice: (cells) =>
    cells.map((cell) => ({ region: REGIONS[regionOf(cell)], color: COLORS[colorOf(cell)] })),
};

/** The real moves that lead from `view` to the after-state of a plan. */
export function movesOf(view: View, after: Position): Move[] {
  const dice = new DiceInHand(view);
  return plannedMoves(after).map((move) => {
    const values = Object.entries(move.inputs).map(([kind, numbers]) => [
      kind,
      READERS[kind as InputKind](numbers, dice),
    ]);
    return moveFrom(move, Object.fromEntries(values));
  });
}
