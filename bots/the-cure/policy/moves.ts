import {
  COLORS,
  EVENT,
  EVENTS,
  FACES,
  readyDice,
  REGIONS,
  samplesOf,
  type EventMove,
  type Move,
  type View,
} from '../../../src/games/the-cure/rules';
import { At, type Position } from '../model/position';
import { SAME_DIE, Step } from '../model/steps';

interface Noted {
  step: Step;
  first: number;
  second: number;
}

export const stepsOf = (position: Position): Noted[] =>
  Array.from({ length: position[At.TrailEnd] }, (_, index) => {
    const [step, first, second] = position.subarray(At.Trail + 3 * index);
    return { step, first, second };
  });

/** Turns the steps that a plan noted into real moves. The model knows dice only by face. */
class TrailReader {
  private readonly steps: Noted[];
  private readonly faces: Map<number, number>;
  private readonly held: number[];
  private lastDie: number;

  constructor(
    private readonly view: View,
    after: Position,
  ) {
    this.steps = stepsOf(after);
    this.faces = new Map(readyDice(view).map((die) => [die, FACES.indexOf(view.dice[die].face)]));
    this.held = COLORS.map((color) => samplesOf(view.players[view.current], color));
    this.lastDie = view.treating?.die ?? 0;
  }

  *moves(): Generator<Move> {
    for (let next; (next = this.steps.shift());) yield this.moveFor(next);
  }

  private takeDie(face: number): number {
    if (face === SAME_DIE) return this.lastDie;
    return (this.lastDie = this.release(face));
  }

  private release(face: number): number {
    const [die] = [...this.faces].find(([, shown]) => shown === face)!;
    this.faces.delete(die);
    return die;
  }

  /** The run of such steps that comes next. */
  private take(wanted: Step): Noted[] {
    const end = this.steps.findIndex(({ step }) => step !== wanted);
    return this.steps.splice(0, end < 0 ? this.steps.length : end);
  }

  private takeColors = (wanted: Step) => this.take(wanted).map(({ first }) => COLORS[first]);

  private purchase(event: number): EventMove {
    const [name, pay] = [EVENT[EVENTS[event]].name as EventMove['name'], this.takeColors(Step.Pay)];
    const seat = this.view.current;
    switch (name) {
      case 'steadyHands': {
        const turns = this.take(Step.Turn).map(({ first, second }) => [
          this.release(first),
          second,
        ]);
        for (const [die, face] of turns) this.faces.set(die, face);
        return { name, pay, dice: turns.map(([die, face]) => ({ die, face: FACES[face] })) };
      }
      case 'remoteTreatment': {
        const dice = this.take(Step.Lift).map(({ first, second }) => ({
          region: REGIONS[first],
          color: COLORS[second],
        }));
        return { name, pay, dice };
      }
      case 'courier': {
        const [{ first: color, second: to }] = this.take(Step.Carry);
        return { name, pay, from: seat, to, colors: Array(this.held[color]).fill(COLORS[color]) };
      }
      case 'sterilization':
        return { name, pay, colors: this.takeColors(Step.Clear) };
      case 'airlift':
        return { name, pay, pawn: seat, to: REGIONS[this.take(Step.Land)[0].first] };
      case 'hazmatSuit':
        return { name, pay, die: this.view.dice.findIndex(({ status }) => status === 'threat') };
      case 'secondOpinion': {
        const { rolls } = this.view.cureRoll!;
        return { name, pay, index: rolls.indexOf(rolls.toSorted()[0]) };
      }
      default:
        return { name, pay };
    }
  }

  private moveFor({ step, first, second }: Noted): Move {
    const [color, to] = [COLORS[second], REGIONS[second]];
    switch (step) {
      case Step.Fly:
        return { name: 'fly', die: this.takeDie(first), to };
      case Step.Sail:
        return { name: 'sail', die: this.takeDie(first), to };
      case Step.Helicopter:
        return { name: 'helicopter', die: this.takeDie(first), pawn: this.view.current, to };
      case Step.TreatRegion:
        return { name: 'treat', die: this.takeDie(first), color, from: 'region' };
      case Step.TreatCenter:
        return { name: 'treat', die: this.takeDie(first), color, from: 'center' };
      case Step.CrossRegion:
        return { name: 'cross', die: this.takeDie(first), color, from: 'region' };
      case Step.CrossCenter:
        return { name: 'cross', die: this.takeDie(first), color, from: 'center' };
      case Step.Sample:
        this.held[second]++;
        return { name: 'sample', die: this.takeDie(first), color };
      case Step.Contain:
        return { name: 'contain', die: this.takeDie(first), colors: this.takeColors(Step.Clear) };
      case Step.Reroll:
        return { name: 'reroll', dice: [this.takeDie(first)] };
      case Step.Buy:
        return this.purchase(first);
      case Step.Admit:
        return { name: 'admit', color: COLORS[first] };
      case Step.Give:
        return { name: 'giveSamples', color: COLORS[first], to: second };
      case Step.Cure:
        return { name: 'findCure', color: COLORS[first] };
      case Step.EndTurn:
        return { name: 'endTurn' };
      default:
        throw new Error(`Step ${step} of a plan belongs to no move.`);
    }
  }
}

/** The real moves that lead from `view` to the after-state of a plan. */
export const movesOf = (view: View, after: Position): Move[] => [
  ...new TrailReader(view, after).moves(),
];
