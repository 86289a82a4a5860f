import type { Seat } from '../../core/types';
import { COLORS, type Color } from './colors';
import type { Fact } from './facts';
import { end, rollInfectionDie, shift } from './infection';
import { countOf, cureBonus, cureTotal, isOnOffer, samplesOf, sum } from './queries';
import type { CureEffects, State } from './state';
import { CURE_TARGET } from './tables';

export function handOver(
  G: State,
  gift: Omit<Extract<Fact, { type: 'gave' }>, 'type'>,
  effects: CureEffects,
): void {
  const giver = G.players[gift.seat];
  const given = giver.samples.filter(({ color }) => color === gift.color).slice(0, gift.count);
  giver.samples = giver.samples.filter((sample) => !given.includes(sample));
  G.players[gift.other].samples.push(...given);
  effects.note({ type: 'gave', ...gift });
}

function cure(G: State, seat: Seat, color: Color, effects: CureEffects): void {
  const owners = G.players
    .flatMap((player) => player.samples)
    .flatMap((sample) => (sample.color === color ? [sample.lockedBy] : []));
  const samples = G.players.map((player) => samplesOf(player, color));
  const freed = G.players.map((_, owner) => countOf(owners, owner));
  for (const player of G.players) {
    player.samples = player.samples.filter((sample) => sample.color !== color);
  }
  // One sample stays out to mark the cure.
  G.bag[color] += sum(samples) - 1;
  G.cured.push(color);
  effects.note({ type: 'cured', seat, color, samples, freed });
  shift(G, { seat, color, count: G.center[color], from: 'center', to: 'bag', by: 'cure' }, effects);
  if (G.cured.length === COLORS.length) end(G, 'cures', effects);
}

export function giveUpCure(G: State, effects: CureEffects): void {
  G.step = 'actions';
  effects.note({ type: 'cureFailed', seat: G.current, color: G.cureRoll!.color });
}

function settleCureRoll(G: State, thrown: { rerolled?: number }, effects: CureEffects): void {
  const [seat, cureRoll] = [G.current, G.cureRoll!];
  const [bonus, total] = [cureBonus(G.players[seat].role), cureTotal(G, cureRoll)];
  effects.note({ type: 'cureRoll', seat, ...cureRoll, bonus, total, ...thrown });
  G.step = 'actions';
  if (total >= CURE_TARGET) cure(G, seat, cureRoll.color, effects);
  else if (isOnOffer(G, 'second-opinion')) G.step = 'failedCure';
  else giveUpCure(G, effects);
}

export function findCure(G: State, color: Color, effects: CureEffects): void {
  const length = samplesOf(G.players[G.current], color);
  G.progress = 'tried';
  G.cureRoll = { color, rolls: Array.from({ length }, () => rollInfectionDie(color, effects)) };
  settleCureRoll(G, {}, effects);
}

export function rerollSample(G: State, index: number, effects: CureEffects): void {
  G.cureRoll!.rolls[index] = rollInfectionDie(G.cureRoll!.color, effects);
  settleCureRoll(G, { rerolled: index }, effects);
}
