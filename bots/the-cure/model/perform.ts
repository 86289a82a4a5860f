// The basic moves, up to the point where they need chance. Each notes itself in the plan.
import { arrive, onActionsEnd } from './cards';
import { spendDie } from './dice';
import { fieldOf, handOver, movePawn } from './pieces';
import { moveCode, note, noteTwo, Source } from './plan';
import {
  At,
  currentRole,
  heldAt,
  lockedAt,
  Pending,
  Progress,
  shift,
  type Position,
} from './position';
import { GIVES_FREELY } from './tables';

const FLY = moveCode('fly');
const SAIL = moveCode('sail');
const TREAT = moveCode('treat');
const SAMPLE = moveCode('sample');
const GIVE_SAMPLES = moveCode('giveSamples');
const REROLL = moveCode('reroll');
const FIND_CURE = moveCode('findCure');
const END_TURN = moveCode('endTurn');

function travel(position: Position, move: number, face: number, region: number): void {
  spendDie(position, move, face);
  note(position, region);
  movePawn(position, position[At.Current], region);
  arrive(position);
}

export const fly = (position: Position, face: number, region: number) =>
  travel(position, FLY, face, region);
export const sail = (position: Position, face: number, region: number) =>
  travel(position, SAIL, face, region);

export function treat(position: Position, face: number, color: number, source: Source): void {
  spendDie(position, TREAT, face);
  noteTwo(position, color, source);
  const from = fieldOf(position, source, color);
  const to = (source === Source.Region ? At.Center : At.Bag) + color;
  shift(position, from, to, position[At.Cured + color] ? position[from] : 1);
}

export function sample(position: Position, face: number, color: number): void {
  spendDie(position, SAMPLE, face);
  note(position, color);
  shift(position, At.Center + color, heldAt(position[At.Current], color));
  position[lockedAt(position[At.Current], color)]++;
}

function endActions(position: Position, progress: Progress): void {
  let givenUp = position[At.Helicopters];
  onActionsEnd(position);
  givenUp -= position[At.Helicopters];
  for (let at = At.Ready, end = At.Events; at < end; at++) {
    givenUp += position[at];
    position[at] = 0;
  }
  position[At.GivenUp] += givenUp;
  position[At.TreatsLeft] = 0;
  position[At.Progress] = progress;
}

export function giveSamples(position: Position, color: number, to: number): void {
  noteTwo(position, GIVE_SAMPLES, color);
  note(position, to);
  handOver(position, color, position[At.Current], to);
  if (!GIVES_FREELY[currentRole(position)]) endActions(position, Progress.Gave);
}

export function reroll(position: Position, face: number): void {
  noteTwo(position, REROLL, face);
  position[At.Ready + face]--;
  position[At.TreatsLeft] = 0;
  position[At.Pending] = Pending.Reroll;
}

export function findCure(position: Position, color: number): void {
  noteTwo(position, FIND_CURE, color);
  endActions(position, Progress.Tried);
  position[At.Pending] = Pending.Cure;
  position[At.Trying] = color;
}

export function endTurn(position: Position): void {
  note(position, END_TURN);
  endActions(position, Progress.Tried);
  position[At.Pending] = Pending.Infection;
}
