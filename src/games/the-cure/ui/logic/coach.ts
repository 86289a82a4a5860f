import { percent } from '../../../../ui/team/chance';
import { COLORS, type Color, type Seat } from '../../../core';
import {
  cureTotal,
  cureBonus,
  cureChance,
  freeDice,
  legalMoves,
  rateAt,
  readyDice,
  REGION_LIMIT,
  samplesOf,
} from '../../rules';
import type { MoveNamed, Player, View } from '../../rules';

export interface Prospect {
  color: Color;
  count: number;
  chance: number;
}

/** Each color of which `player` holds samples, the likeliest cure first. */
export const prospectsOf = (player: Player): Prospect[] =>
  COLORS.map((color) => ({ color, count: samplesOf(player, color) }))
    .filter(({ count }) => count > 0)
    .map((held) => ({
      ...held,
      chance: cureChance(held.color, held.count, cureBonus(player.role)),
    }))
    .sort((a, b) => b.chance - a.chance);

/** The cures that `seat` may try now and could hit. */
export function curesInReach(view: View, seat: Seat): Prospect[] {
  const moves = legalMoves(view, seat);
  return prospectsOf(view.players[seat]).filter(
    ({ color, chance }) =>
      chance > 0 && moves.some((move) => move.name === 'findCure' && move.color === color),
  );
}

/** The chance that throwing one die of the failed cure roll again makes it a cure. */
export function rescueChance(view: View, index: number): number {
  const roll = view.cureRoll!;
  return cureChance(roll.color, 1, cureTotal(view, roll) - roll.rolls[index]);
}

/** Each color that `seat` holds, offered to each teammate, whether or not that is legal now. */
export const giftsOf = (view: View, seat: Seat): MoveNamed<'giveSamples'>[] =>
  prospectsOf(view.players[seat]).flatMap(({ color }) =>
    view.players.flatMap((_, to) =>
      to === seat ? [] : [{ name: 'giveSamples' as const, color, to }],
    ),
  );

/** A key under `coach`, which has a `do` and a `why`, and what fills them in. */
export interface Advice {
  key: string;
  params?: object;
}

function adviceOnDice(view: View, seat: Seat): Advice {
  const moves = legalMoves(view, seat);
  const { region } = view.players[seat];
  const treats = moves.flatMap((move) =>
    move.name === 'treat' && move.from === 'region' ? [move.color] : [],
  );
  const brimming = treats.find((color) => view.regions[region][color] >= REGION_LIMIT);
  const can = (...names: string[]) => moves.some(({ name }) => names.includes(name));
  const [cure] = curesInReach(view, seat);

  if (view.treating && can('treat'))
    return { key: 'treating', params: { count: view.treating.left } };
  if (brimming) return { key: 'brimming', params: { color: brimming, region } };
  if (can('sample')) return { key: 'sample' };
  if (treats.length) return { key: 'treat', params: { region } };
  if (can('fly', 'sail', 'helicopter')) return { key: 'travel' };
  if (can('treat', 'contain')) return { key: 'clear' };
  if (readyDice(view).length) return { key: 'reroll' };
  if (cure) return { key: 'cure', params: { color: cure.color, chance: percent(cure.chance) } };
  if (can('giveSamples') && view.progress === 'acting') return { key: 'give' };
  return { key: view.quietNight ? 'endQuietly' : 'end', params: { count: rateAt(view.track) } };
}

/** What `seat` can do next, and why it matters. */
export function adviceFor(view: View, seat: Seat | null): Advice {
  if (view.result) return { key: view.result.won ? 'won' : 'lost' };
  const params = { seat: view.current };
  if (seat === null) return { key: 'watching', params };
  if (view.step === 'biohazard' || view.step === 'failedCure') return { key: view.step, params };
  if (seat !== view.current) return { key: 'waiting', params };
  if (view.step === 'actions') return adviceOnDice(view, seat);
  return { key: view.step, params: { count: freeDice(view, seat) } };
}
