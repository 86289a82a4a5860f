// The moves that need no chance. Each notes itself in the state's trail, for `movesOf`.
import { MOST_CONTAINED } from '../../../src/games/the-cure/content/roles/containment-specialist';
import { byMenace, teamSamples, worstCell } from './heuristics';
import { At, currentRegion, currentRole, Pending, Progress, Slot, type Position } from './position';
import { COST, HELICOPTER, RESEARCHER, SPECIALIST, STEPS_OF } from './tables';

/** A step of the trail is its kind and two numbers, named here. */
export const enum Step {
  /** Face, region. */
  Fly,
  Sail,
  Helicopter,
  /** Face, color. */
  TreatRegion,
  TreatCenter,
  CrossRegion,
  CrossCenter,
  Sample,
  /** Face; `Clear` steps follow. */
  Contain,
  Reroll,
  /** Event; its `Pay` steps follow, and then its targets. */
  Buy,
  /** Color. */
  Pay,
  Clear,
  Admit,
  Cure,
  /** Region, color. */
  Lift,
  /** Region. */
  Land,
  /** Old face, new face. */
  Turn,
  /** Color, seat. */
  Give,
  Carry,
  EndTurn,
}

/** In place of a face: one more treat from the treat2 or treat3 die in use. */
export const SAME_DIE = 255;

export function note(position: Position, step: Step, first = 0, second = 0): void {
  const at = At.Trail + 3 * position[At.TrailEnd]++;
  position[at] = step;
  position[at + 1] = first;
  position[at + 2] = second;
}

function move(position: Position, from: number, to: number, count: number): void {
  position[from] -= count;
  position[to] += count;
}

function spend(position: Position, step: Step, face: number, target: number): void {
  note(position, step, face, target);
  if (face === SAME_DIE) {
    position[At.TreatsLeft]--;
  } else {
    position[At.Ready + face]--;
    position[At.TreatsLeft] = STEPS_OF[face] - 1;
  }
}

export function arrive(position: Position, region: number): void {
  const first = 4 * region;
  position[At.Region + position[At.Current]] = region;
  position[At.TreatsLeft] = 0;
  let colors = 0;
  for (let color = 0; color < 4; color++) {
    const contained = currentRole(position) === SPECIALIST && position[first + color] >= 2;
    if (contained) move(position, first + color, At.Center + color, 1);
    if (position[first + color] > 0) colors++;
  }
  if (!position[At.FieldHospital] || colors === 0) return;
  const cell = worstCell(position, first, first + 4);
  move(position, cell, At.Center + (cell & 3), 1);
  if (colors > 1) note(position, Step.Admit, cell & 3);
}

export function travel(position: Position, by: Step, face: number, region: number): void {
  spend(position, by, face, region);
  arrive(position, region);
}

export function treatRegion(position: Position, face: number, color: number): void {
  const cell = 4 * currentRegion(position) + color;
  spend(position, Step.TreatRegion, face, color);
  move(position, cell, At.Center + color, position[At.Cured + color] ? position[cell] : 1);
}

export function treatCenter(position: Position, face: number, color: number): void {
  spend(position, Step.TreatCenter, face, color);
  move(
    position,
    At.Center + color,
    At.Bag + color,
    position[At.Cured + color] ? position[At.Center + color] : 1,
  );
}

export function cross(position: Position, step: Step, face: number, color: number): void {
  spend(position, step, face, color);
  move(
    position,
    (step === Step.CrossRegion ? 4 * currentRegion(position) : At.Center) + color,
    At.Cdc + color,
    1,
  );
}

export function sample(position: Position, face: number, color: number): void {
  spend(position, Step.Sample, face, color);
  move(position, At.Center + color, At.Held + 4 * position[At.Current] + color, 1);
  position[At.Locked + 4 * position[At.Current] + color]++;
}

/**
 * Returns up to `most` dice from the Center, the least sampled colors first. With `sparing`, it
 * leaves the colors that are being collected. It says whether it returned any.
 */
export function clearCenter(position: Position, most: number, sparing: boolean): boolean {
  for (let cleared = 0; cleared < most; cleared++) {
    let chosen = -1;
    let fewest = sparing ? 1 : Infinity;
    for (let color = 0; color < 4; color++) {
      const wanted = position[At.Cured + color] ? -1 : teamSamples(position, color);
      if (position[At.Center + color] === 0 || wanted >= fewest) continue;
      fewest = wanted;
      chosen = color;
    }
    if (chosen < 0) return cleared > 0;
    note(position, Step.Clear, chosen);
    move(position, At.Center + chosen, At.Bag + chosen, 1);
  }
  return true;
}

export function contain(position: Position, face: number, sparing: boolean): boolean {
  spend(position, Step.Contain, face, 0);
  return clearCenter(position, MOST_CONTAINED, sparing);
}

/** Pays with the most harmless colors. The event's effect is the caller's. */
export function buy(position: Position, event: number): void {
  note(position, Step.Buy, event);
  for (let paid = 0; paid < COST[event]; paid++) {
    const color = byMenace(position, position, At.Cdc, -1);
    note(position, Step.Pay, color);
    move(position, At.Cdc + color, At.Bag + color, 1);
  }
  position[position.indexOf(event, At.Events)] = Slot.Bought;
  position[At.Deck + position[At.DeckSize]++] = event;
}

export function lift(position: Position, cell: number): void {
  note(position, Step.Lift, cell >> 2, cell & 3);
  move(position, cell, At.Center + (cell & 3), 1);
}

export function turnDie(position: Position, from: number, to: number): void {
  note(position, Step.Turn, from, to);
  move(position, At.Ready + from, At.Ready + to, 1);
}

export function handOver(position: Position, color: number, from: number, to: number): void {
  const held = At.Held + 4 * from + color;
  move(position, held, At.Held + 4 * to + color, position[held]);
}

function stopActing(position: Position): void {
  position[At.Helicopters] += position[At.Ready + HELICOPTER];
  for (let at = At.Ready; at <= At.TreatsLeft; at++) position[at] = 0;
}

export function give(
  position: Position,
  by: Step.Give | Step.Carry,
  color: number,
  to: number,
): void {
  note(position, by, color, to);
  handOver(position, color, position[At.Current], to);
  if (by === Step.Carry || currentRole(position) === RESEARCHER) return;
  position[At.Progress] = Progress.Gave;
  stopActing(position);
}

export function reroll(position: Position, face: number): void {
  note(position, Step.Reroll, face);
  position[At.Ready + face]--;
  position[At.TreatsLeft] = 0;
  position[At.Pending] = Pending.Reroll;
}

export function tryCure(position: Position, color: number): void {
  note(position, Step.Cure, color);
  stopActing(position);
  position[At.Progress] = Progress.Tried;
  position[At.Pending] = Pending.Cure;
  position[At.Trying] = color;
}

export function endTurn(position: Position): void {
  note(position, Step.EndTurn);
  stopActing(position);
  position[At.Progress] = Progress.Tried;
  position[At.Pending] = Pending.Infection;
}
