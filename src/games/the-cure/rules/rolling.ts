// The current player's rolls. What follows from each is in `context.ts`.
import type { Context } from './definitions';
import type { Facts } from './facts';
import { cureBonus, cureTotal, facesOf } from './roles';
import type { CureRoll } from './state';

export function throwDice(
  { G, chance, enact }: Context,
  numbers: number[],
  by: Facts['rolled']['by'],
): void {
  const faces = facesOf(G.players[G.current].role);
  const dice = numbers
    .toSorted((a, b) => a - b)
    .map((die) => ({ die, face: chance.pick('faces', faces) }));
  G.treating = null;
  enact({ type: 'rolled', seat: G.current, dice, by });
}

export function showCureRoll({ G, enact }: Context, roll: CureRoll & { rerolled?: number }): void {
  const bonus = cureBonus(G.players[G.current].role);
  enact({ type: 'cureRoll', seat: G.current, ...roll, bonus, total: cureTotal(G, roll) });
}
