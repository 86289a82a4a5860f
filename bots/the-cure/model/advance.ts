// Chance draws its numbers in the same order as the rules do, which lets a test compare the two.
import { CURE_TARGET, TRACK } from '../../../src/games/the-cure/rules';
import { LOST, ONGOING, sigmoid, WON, type Evaluator, type Random } from '../../search';
import type { CureRoll } from '../content/types';
import { beforeRoll, firstUsable, giftOutOfTurn, movesWith, use } from './cards';
import { rollPips, throwDice } from './dice';
import { endEvents, turnUpEvents } from './events';
import { infect } from './infection';
import { endTurn } from './perform';
import { handOver } from './pieces';
import {
  At,
  copy,
  Count,
  createPosition,
  currentRole,
  heldAt,
  lockedAt,
  Pending,
  Progress,
  seatAfter,
  sumOfColors,
  type Position,
} from './position';
import * as T from './tables';

const BIOHAZARD_ANSWERS = movesWith('onBiohazards');
const FAILED_CURE_ANSWERS = movesWith('onFailedCure');

const trial = createPosition();

/** The event to buy against a biohazard, if any. */
export const answerToBiohazard = (position: Position) => firstUsable(position, BIOHAZARD_ANSWERS);

/** The event to buy against a cure roll that fell short, if that is rated above passing. */
export function answerToFailedCure(
  position: Position,
  roll: CureRoll,
  evaluate: Evaluator<Position>,
) {
  const answer = firstUsable(position, FAILED_CURE_ANSWERS);
  const chance = answer?.bot.onFailedCure.chance(roll);
  if (!answer || !chance) return null;
  copy(position, trial);
  endTurn(trial);
  const passing = sigmoid(evaluate(trial));
  use(trial, answer);
  const failing = sigmoid(evaluate(trial));
  cure(trial, roll.color);
  return chance * sigmoid(evaluate(trial)) + (1 - chance) * failing > passing ? answer : null;
}

/** Throws player dice, and plays out their biohazards. */
function roll(position: Position, count: number, random: Random, deckSeed: number): void {
  let biohazards = throwDice(position, count, random);
  while (biohazards > 0) {
    const answer = answerToBiohazard(position);
    if (!answer) break;
    use(position, answer);
    turnUpEvents(position, deckSeed);
    position[At.PlanLength] = 0;
    biohazards = answer.bot.onBiohazards(position, biohazards, random);
  }
  for (; biohazards > 0 && position[At.Status] === ONGOING; biohazards--) {
    if (position[At.HarmlessLeft] > 0) position[At.HarmlessLeft]--;
    else if (++position[At.Track] === TRACK.end) position[At.Status] = LOST;
    else if (T.IS_EPIDEMIC[position[At.Track]]) infect(position, true, random);
  }
}

function cure(position: Position, color: number): void {
  // One die marks the cure, and so does not go back to the bag.
  let returned = position[At.Center + color] - 1;
  for (let seat = 0; seat < position[At.Seats]; seat++) {
    returned += position[heldAt(seat, color)];
    position[heldAt(seat, color)] = position[lockedAt(seat, color)] = 0;
  }
  position[At.Center + color] = 0;
  position[At.Bag + color] += returned;
  position[At.Cured + color] = 1;
  if (sumOfColors(position, At.Cured) === Count.Colors) position[At.Status] = WON;
}

function rollForCure(
  position: Position,
  random: Random,
  deckSeed: number,
  evaluate: Evaluator<Position>,
): void {
  const color = position[At.Trying];
  position[At.Trying] = 0;
  let total = T.CURE_BONUS[currentRole(position)];
  let lowest = Infinity;
  for (let die = position[heldAt(position[At.Current], color)]; die > 0; die--) {
    const pips = rollPips(color, random);
    total += pips;
    lowest = Math.min(lowest, pips);
  }
  const cureRoll = { color, total, lowest };
  const answer = total < CURE_TARGET && answerToFailedCure(position, cureRoll, evaluate);
  if (answer) {
    use(position, answer);
    turnUpEvents(position, deckSeed);
    total = answer.bot.onFailedCure.retry(cureRoll, random);
  }
  if (total >= CURE_TARGET) cure(position, color);
}

export function startTurn(position: Position, random: Random, deckSeed: number): void {
  beforeRoll(position);
  const role = currentRole(position);
  position[At.HarmlessLeft] = T.HARMLESS_BIOHAZARDS[role];
  const locked = sumOfColors(position, lockedAt(position[At.Current], 0));
  roll(position, T.DICE_OF[role] - locked, random, deckSeed);
}

function passTurn(position: Position, random: Random, deckSeed: number): void {
  if (position[At.SkipsInfection]) endEvents(position, T.SKIPS_INFECTION);
  else infect(position, false, random);
  if (position[At.Status] !== ONGOING) return;
  endEvents(position, T.LASTS_ONE_TURN);
  position[At.Current] = seatAfter(position, 1);
  position[At.Turn]++;
  position[At.GiftWithheld] = position[At.LeavesOthers] = 0;
  position[At.Progress] = Progress.Acting;
  startTurn(position, random, deckSeed);
}

/** Plays chance up to the next decision. What lies between is answered as the bot would. */
export function advance(position: Position, random: Random, evaluate: Evaluator<Position>): void {
  const pending: Pending = position[At.Pending];
  const deckSeed = random.bits();
  position[At.Pending] = Pending.Nothing;
  position[At.PlanLength] = position[At.GivenUp] = position[At.Hurried] = 0;
  turnUpEvents(position, deckSeed);
  if (pending === Pending.Reroll) roll(position, 1, random, deckSeed);
  else if (pending === Pending.Cure) rollForCure(position, random, deckSeed, evaluate);
  else if (pending === Pending.Roll) startTurn(position, random, deckSeed);
  else passTurn(position, random, deckSeed);
  position[At.PlanLength] = 0;

  const mayTry = position[At.Status] === ONGOING && position[At.Progress] !== Progress.Tried;
  const gift = mayTry && !position[At.GiftWithheld] && giftOutOfTurn(position);
  if (gift) handOver(position, gift.color, gift.from, position[At.Current]);
}
