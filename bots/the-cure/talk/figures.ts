// The figures of a game that a reason can quote, each beside its value under another plan.
import type { Reason } from '../../../src/games/core/talk';
import {
  canDraw,
  COLORS,
  cureBonus,
  cureChance,
  rateAt,
  REGIONS,
  samplesOf,
  skipsInfection,
  sparedDice,
  sum,
  total,
  turnOdds,
  type Color,
  type Region,
  type TheCure,
  type View,
} from '../../../src/games/the-cure/rules';

type CureReason = Reason<TheCure>;

/** A smaller difference in percent is no reason for anything. */
const LEAST_PERCENT = 3;

export const inPercent = (chance: number) => Math.round(100 * chance);

/** The chance that one roll by `seat` would cure `color`. */
export const tryPercent = ({ players }: View, seat: number, color: Color) =>
  inPercent(cureChance(color, samplesOf(players[seat], color), cureBonus(players[seat].role)));

/** The ways in which `view` is better than `rival`. Each list has the greatest difference first. */
export class Contrast {
  constructor(
    private readonly view: View,
    private readonly rival: View,
  ) {}

  outbreaks(regions: readonly Region[] = REGIONS): CureReason[] {
    const [odds, rivalOdds] = [turnOdds(this.view), turnOdds(this.rival)];
    return regions
      .map((region) => ({
        type: 'outbreakOdds' as const,
        region,
        percent: inPercent(odds[region].outbreak),
        without: inPercent(rivalOdds[region].outbreak),
      }))
      .filter(({ percent, without }) => without - percent >= LEAST_PERCENT)
      .sort((a, b) => b.without - b.percent - (a.without - a.percent));
  }

  cures(colors: readonly Color[] = COLORS): CureReason[] {
    const best = (view: View, color: Color) =>
      Math.max(...view.players.map((_, seat) => tryPercent(view, seat, color)));
    return colors
      .map((color) => ({
        type: 'cureOdds' as const,
        color,
        percent: best(this.view, color),
        without: best(this.rival, color),
      }))
      .filter(({ percent, without }) => percent - without >= LEAST_PERCENT)
      .sort((a, b) => b.percent - b.without - (a.percent - a.without));
  }

  samples(colors: readonly Color[] = COLORS): CureReason[] {
    return colors.flatMap((color) => {
      const held = ({ players }: View) => players.map((player) => samplesOf(player, color));
      const pooled = this.more((view) => Math.max(...held(view)));
      const all = this.more((view) => sum(held(view)));
      return [
        ...pooled.map((counts) => ({ type: 'pooled' as const, color, ...counts })),
        ...all.map((counts) => ({ type: 'teamSamples' as const, color, ...counts })),
      ];
    });
  }

  /** Of samples that `other` has been given. The last reason always holds. */
  gift(color: Color, other: number): CureReason[] {
    const percent = tryPercent(this.view, other, color);
    const receiver = this.rival.players[other];
    // Else the gift changes only who has the samples, and any other gain is that of another deed.
    const isPooled = samplesOf(receiver, color) > 0;
    return [
      ...(isPooled || cureBonus(receiver.role) > 0 ? this.cures([color]) : []),
      ...this.samples([color]).filter(({ type }) => isPooled && type === 'pooled'),
      percent > 0 ? { type: 'triesSooner', other, percent } : { type: 'addsSooner', other },
    ];
  }

  center(): CureReason[] {
    return this.fewer((view) => total(view.center)).map((left) => ({
      type: 'centerLeft',
      ...left,
    }));
  }

  map(): CureReason[] {
    const onMap = (view: View) => sum(REGIONS.map((region) => total(view.regions[region])));
    return this.fewer(onMap).map((left) => ({ type: 'mapLeft', ...left }));
  }

  bag(): CureReason[] {
    return this.more((view) => total(view.bag)).map((left) => ({ type: 'bagLeft', ...left }));
  }

  /** The same, if the rival's bag is too short for the draw, which loses the game. */
  shortBag(): CureReason[] {
    return canDraw(this.rival) || skipsInfection(this.rival) ? [] : this.bag();
  }

  draw(): CureReason[] {
    const spared = (view: View) => (skipsInfection(view) ? rateAt(view.track) : sparedDice(view));
    return this.more(spared).map(({ count }) => ({ type: 'spared', count }));
  }

  private more(countIn: (view: View) => number) {
    const [count, without] = [countIn(this.view), countIn(this.rival)];
    return count > without ? [{ count, without }] : [];
  }

  private fewer(countIn: (view: View) => number) {
    const [count, without] = [countIn(this.view), countIn(this.rival)];
    return count < without ? [{ count, without }] : [];
  }
}
