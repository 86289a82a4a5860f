// The moves that need no chance. Each notes itself in the state's trail, for `readTrail`.
import { MOST_DICE } from '../../../src/games/the-cure/rules';
import { byMenace, teamSamples, worstCell } from './judgment';
import { At, currentRegion, currentRole, Pending, Progress, Slot, type State } from './state';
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

export function note(s: State, step: Step, first = 0, second = 0): void {
  const at = At.Trail + 3 * s[At.TrailEnd]++;
  s[at] = step;
  s[at + 1] = first;
  s[at + 2] = second;
}

function move(s: State, from: number, to: number, count: number): void {
  s[from] -= count;
  s[to] += count;
}

function spend(s: State, step: Step, face: number, target: number): void {
  note(s, step, face, target);
  if (face === SAME_DIE) {
    s[At.TreatsLeft]--;
  } else {
    s[At.Ready + face]--;
    s[At.TreatsLeft] = STEPS_OF[face] - 1;
  }
}

export function arrive(s: State, region: number): void {
  const first = 4 * region;
  s[At.Region + s[At.Current]] = region;
  s[At.TreatsLeft] = 0;
  let colors = 0;
  for (let color = 0; color < 4; color++) {
    const contained = currentRole(s) === SPECIALIST && s[first + color] >= 2;
    if (contained) move(s, first + color, At.Center + color, 1);
    if (s[first + color] > 0) colors++;
  }
  if (!s[At.FieldHospital] || colors === 0) return;
  const cell = worstCell(s, first, first + 4);
  move(s, cell, At.Center + (cell & 3), 1);
  if (colors > 1) note(s, Step.Admit, cell & 3);
}

export function travel(s: State, by: Step, face: number, region: number): void {
  spend(s, by, face, region);
  arrive(s, region);
}

export function treatRegion(s: State, face: number, color: number): void {
  const cell = 4 * currentRegion(s) + color;
  spend(s, Step.TreatRegion, face, color);
  move(s, cell, At.Center + color, s[At.Cured + color] ? s[cell] : 1);
}

export function treatCenter(s: State, face: number, color: number): void {
  spend(s, Step.TreatCenter, face, color);
  move(s, At.Center + color, At.Bag + color, s[At.Cured + color] ? s[At.Center + color] : 1);
}

export function cross(s: State, step: Step, face: number, color: number): void {
  spend(s, step, face, color);
  move(
    s,
    (step === Step.CrossRegion ? 4 * currentRegion(s) : At.Center) + color,
    At.Cdc + color,
    1,
  );
}

export function sample(s: State, face: number, color: number): void {
  spend(s, Step.Sample, face, color);
  move(s, At.Center + color, At.Held + 4 * s[At.Current] + color, 1);
  s[At.Locked + 4 * s[At.Current] + color]++;
}

/**
 * Returns up to `most` dice from the Center, the least sampled colors first. With `sparing`, it
 * leaves the colors that are being collected. It says whether it returned any.
 */
export function clearCenter(s: State, most: number, sparing: boolean): boolean {
  for (let cleared = 0; cleared < most; cleared++) {
    let chosen = -1;
    let fewest = sparing ? 1 : Infinity;
    for (let color = 0; color < 4; color++) {
      const wanted = s[At.Cured + color] ? -1 : teamSamples(s, color);
      if (s[At.Center + color] === 0 || wanted >= fewest) continue;
      fewest = wanted;
      chosen = color;
    }
    if (chosen < 0) return cleared > 0;
    note(s, Step.Clear, chosen);
    move(s, At.Center + chosen, At.Bag + chosen, 1);
  }
  return true;
}

export function contain(s: State, face: number, sparing: boolean): boolean {
  spend(s, Step.Contain, face, 0);
  return clearCenter(s, MOST_DICE.contain, sparing);
}

/** Pays with the most harmless colors. The event's effect is the caller's. */
export function buy(s: State, event: number): void {
  note(s, Step.Buy, event);
  for (let paid = 0; paid < COST[event]; paid++) {
    const color = byMenace(s, s, At.Cdc, -1);
    note(s, Step.Pay, color);
    move(s, At.Cdc + color, At.Bag + color, 1);
  }
  s[s.indexOf(event, At.Events)] = Slot.Bought;
  s[At.Deck + s[At.DeckSize]++] = event;
}

export function lift(s: State, cell: number): void {
  note(s, Step.Lift, cell >> 2, cell & 3);
  move(s, cell, At.Center + (cell & 3), 1);
}

export function turnDie(s: State, from: number, to: number): void {
  note(s, Step.Turn, from, to);
  move(s, At.Ready + from, At.Ready + to, 1);
}

export function handOver(s: State, color: number, from: number, to: number): void {
  const held = At.Held + 4 * from + color;
  move(s, held, At.Held + 4 * to + color, s[held]);
}

function stopActing(s: State): void {
  s[At.Helicopters] += s[At.Ready + HELICOPTER];
  for (let at = At.Ready; at <= At.TreatsLeft; at++) s[at] = 0;
}

export function give(s: State, by: Step.Give | Step.Carry, color: number, to: number): void {
  note(s, by, color, to);
  handOver(s, color, s[At.Current], to);
  if (by === Step.Carry || currentRole(s) === RESEARCHER) return;
  s[At.Progress] = Progress.Gave;
  stopActing(s);
}

export function reroll(s: State, face: number): void {
  note(s, Step.Reroll, face);
  s[At.Ready + face]--;
  s[At.TreatsLeft] = 0;
  s[At.Pending] = Pending.Reroll;
}

export function tryCure(s: State, color: number): void {
  note(s, Step.Cure, color);
  stopActing(s);
  s[At.Progress] = Progress.Tried;
  s[At.Pending] = Pending.Cure;
  s[At.Trying] = color;
}

export function endTurn(s: State): void {
  note(s, Step.EndTurn);
  stopActing(s);
  s[At.Progress] = Progress.Tried;
  s[At.Pending] = Pending.Infection;
}
