import { TRACK } from '../../../src/games/the-cure/rules';
import { At, Count, Slot, sumOfColors, type Position } from '../model/position';
import { IS_EPIDEMIC, PRICE, RATE, TO_ALARM } from '../model/tables';
import { Events, excess, Game, SPACES_IN_STAGE, Start } from './layout';

export function describeGame(position: Position, out: Float32Array): void {
  const at = Start.game;
  const track = position[At.Track];
  const toAlarm = TO_ALARM[track];
  const outbreaks = position[At.Outbreaks];
  const bag = sumOfColors(position, At.Bag);
  const center = sumOfColors(position, At.Center);
  out[at + Game.track] = track / TRACK.end;
  out[at + Game.trackOver16] = excess(track, 16) / 8;
  out[at + Game.trackOver23] = excess(track, 23) / 3;
  out[at + Game.stage + Math.floor(track / SPACES_IN_STAGE)] = 0.5;
  out[at + Game.toAlarm + toAlarm - 1] = 0.5;
  out[at + Game.outbreaks] = outbreaks / 5;
  out[at + Game.outbreaksSoFar + outbreaks] = 0.5;
  out[at + Game.outbreaksOver3] = excess(outbreaks, 3) / 3;
  out[at + Game.outbreaksOver5] = excess(outbreaks, 5) / 2;
  out[at + Game.bagUnder26] = excess(26, bag) / 16;
  out[at + Game.bagUnder16] = excess(16, bag) / 8;
  out[at + Game.bagUnderTwoDraws] = excess(2 * RATE[track] + 1, bag) / 5;
  out[at + Game.bagUnderOneDraw] = Number(bag < RATE[track] && !position[At.SkipsInfection]);
  out[at + Game.center] = center / 5;
  if (IS_EPIDEMIC[track + toAlarm]) out[at + Game.centerByToEpidemic + toAlarm - 1] = center / 5;
  out[at + Game.cures + sumOfColors(position, At.Cured)] = 1;
  for (let color = 0; color < Count.Colors; color++) {
    out[at + Game.cured + color] = position[At.Cured + color] / 2;
  }
  out[at + Game.lastSpace] = Number(track === TRACK.end - 1);
  out[at + Game.helicopters] = position[At.Helicopters] / 2;
}

export function describeEvents(position: Position, out: Float32Array): void {
  const at = Start.events;
  const cdc = sumOfColors(position, At.Cdc);
  out[at + Events.cdc] = Math.min(cdc, 3) / 3;
  out[at + Events.cdcOver3] = excess(cdc, 3) / 3;
  out[at + Events.skipsInfection] = position[At.SkipsInfection];
  out[at + Events.sparedDice] = position[At.SparedDice];
  for (let slot = At.Events; slot < At.InForce; slot++) {
    const event = position[slot];
    if (event >= Slot.Bought) continue;
    out[at + (cdc >= PRICE[event] ? Events.affordable : Events.unaffordable) + event] = 0.5;
  }
}
