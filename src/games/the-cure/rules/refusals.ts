// The checks that moves are made of.
import { areDistinct } from '../../core/lists';
import type coreWords from '../../core/locales/en.json';
import type * as core from '../../core/types';
import { refuse, unless, type Seat } from '../../core/types';
import type words from '../locales/en.json';
import type { Color } from './colors';
import { countOf, diceAt, samplesOf, usesOf } from './queries';
import type { Place, Step, View } from './state';
import type { Region, Use } from './vocabulary';

export type RefusalCode = core.RefusalCodeIn<typeof words.refusal & typeof coreWords.refusal>;
export type Why = core.Why<RefusalCode>;

export function firstWhy<T>(items: readonly T[], why: (item: T) => Why): Why {
  return items.map(why).find((refusal) => refusal) ?? null;
}

/** Says what the game is waiting for, unless it is in one of `steps`. */
function whyNotNow({ step, current }: View, ...steps: Step[]): Why {
  if (step === 'over') return refuse('gameOver');
  return unless(steps.includes(step), `waiting.${step}`, { seat: current });
}

/** Why a move that fits into anyone's turn has to wait. */
export const whyBusy = (view: View): Why => whyNotNow(view, 'roll', 'actions');

/** Why `seat` is not the current player, in one of `steps`. */
export const whyNotUp = (view: View, seat: Seat, ...steps: Step[]): Why =>
  unless(seat === view.current, 'notYourTurn', { seat: view.current }) ?? whyNotNow(view, ...steps);

/** Why `seat` can no longer give samples or try for a cure. */
export const whyPastCure = (view: View, seat: Seat): Why =>
  whyNotUp(view, seat, 'actions') ?? unless(view.progress !== 'tried', 'after.tried');

/** Why `seat` cannot spend or reroll dice now. */
export const whyNotActing = (view: View, seat: Seat): Why =>
  whyPastCure(view, seat) ?? unless(view.progress !== 'gave', 'after.gave');

function whyDieNotReady(view: View, die: number): Why {
  if (die >= view.dice.length) return refuse('noSuchDie');
  const { status } = view.dice[die];
  return status === 'ready' ? null : refuse(`die.${status === 'threat' ? 'lost' : status}`);
}

export const whyNotReady = (view: View, dice: number[]): Why =>
  unless(areDistinct(dice), 'dieTwice') ?? firstWhy(dice, (die) => whyDieNotReady(view, die));

/** Why `seat` cannot spend that die on `use`, whatever the target. */
export const whyDieUnusable = (view: View, seat: Seat, die: number, use: Use): Why =>
  whyNotActing(view, seat) ??
  (view.treating?.die === die ? null : whyDieNotReady(view, die)) ??
  unless(usesOf(view.dice[die].face).includes(use), 'wrongFace', {
    face: view.dice[die].face,
    use,
  });

const whyNoSeat = (view: View, seat: Seat): Why => unless(seat < view.players.length, 'noSuchSeat');

export const whyPawnStays = (view: View, pawn: Seat, region: Region): Why =>
  whyNoSeat(view, pawn) ??
  unless(view.players[pawn].region !== region, 'alreadyThere', { pawn, region });

/** Why `place` cannot give up one die for each entry of `colors`. */
export const whyLacking = (view: View, place: Place, colors: Color[]): Why =>
  firstWhy(colors, (color) => {
    const count = diceAt(view, place)[color];
    const code = count ? 'tooFewDice' : 'noDice';
    return unless(count >= countOf(colors, color), code, { place, color, count });
  });

export const whyNoSamples = (view: View, seat: Seat, colors: Color[]): Why =>
  firstWhy(colors, (color) => {
    const count = samplesOf(view.players[seat], color);
    const code = count ? 'tooFewSamples' : 'noSamples';
    return unless(count >= countOf(colors, color), code, { seat, color, count });
  });

export const whyNoHandOver = (view: View, from: Seat, to: Seat, colors: Color[]): Why =>
  whyNoSeat(view, from) ??
  whyNoSeat(view, to) ??
  unless(from !== to, 'samePlayer') ??
  whyNoSamples(view, from, colors);
