// Chance draws its numbers in the same order as the rules do, which lets a test compare the two.
import {
  CURE_TARGET,
  FATAL_OUTBREAK,
  REGION_LIMIT,
  TRACK,
} from '../../../src/games/the-cure/rules';
import { LOST, mixSeeds, ONGOING, sigmoid, WON, type Evaluator, type Random } from '../../search';
import { byMenace, canBuy, colorToLend, seatOf, worstCell } from './judgment';
import { At, copy, createState, currentRole, Pending, Progress, Slot, sumOfColors } from './state';
import type { State } from './state';
import { arrive, buy, endTurn, handOver } from './steps';
import * as T from './tables';

const MOST_DRAWN = Math.max(...T.RATE);
const drawOrder = new Uint8Array(MOST_DRAWN);
const drawn = new Uint8Array(4);
const trial = createState();

/** Fills the slots of bought events. One number serves all, so that purchases shift no dice. */
export function turnUpEvents(s: State, luck: number): void {
  for (let slot = At.Events; slot < At.QuietNight; slot++) {
    if (s[slot] !== Slot.Bought) continue;
    const unseen = s[At.Unseen];
    const top = At.Deck + (unseen > 0 ? (mixSeeds(luck, unseen) >>> 2) % s[At.Unseen]-- : 0);
    s[slot] = s[top];
    s.copyWithin(top, top + 1, At.Deck + s[At.DeckSize]);
    s[At.Deck + --s[At.DeckSize]] = 0;
  }
}

export function drawFromBag(s: State, random: Random): number {
  let color = 0;
  for (let rest = random.below(sumOfColors(s, At.Bag)); rest >= s[At.Bag + color]; color++) {
    rest -= s[At.Bag + color];
  }
  s[At.Bag + color]--;
  return color;
}

function land(s: State, color: number, random: Random): void {
  const pips = T.PIPS[6 * color + random.below(6)];
  s[(pips === 0 ? At.Cdc : 4 * (pips - 1)) + color]++;
}

function spreadOutbreaks(s: State): void {
  for (let before = -1; before < s[At.Outbreaks];) {
    before = s[At.Outbreaks];
    for (let cell = 0; cell < At.Center; cell++) {
      if (s[cell] <= REGION_LIMIT) continue;
      s[(cell + 4) % At.Center] += s[cell] - REGION_LIMIT;
      s[cell] = REGION_LIMIT;
      if (++s[At.Outbreaks] < FATAL_OUTBREAK) continue;
      s[At.Status] = LOST;
      return;
    }
  }
}

function infect(s: State, isEpidemic: boolean, random: Random): void {
  const rate = T.RATE[s[At.Track]];
  if (sumOfColors(s, At.Bag) < rate) {
    s[At.Status] = LOST;
    return;
  }
  for (let die = 0; die < rate; die++) drawOrder[die] = drawFromBag(s, random);
  let spared = -1;
  if (s[At.EarlyWarning]) {
    drawn.fill(0);
    for (let die = 0; die < rate; die++) drawn[drawOrder[die]]++;
    const color = byMenace(s, drawn, 0, 1);
    spared = drawOrder.indexOf(color);
    s[At.Bag + color]++;
    s[At.EarlyWarning] = 0;
  }
  for (let color = 0; isEpidemic && color < 4; color++) {
    for (; s[At.Center + color] > 0; s[At.Center + color]--) land(s, color, random);
  }
  for (let die = 0; die < rate; die++) if (die !== spared) land(s, drawOrder[die], random);
  spreadOutbreaks(s);
}

/** Throws player dice, and says how many came up as biohazards. */
function cast(s: State, count: number, random: Random): number {
  let biohazards = 0;
  for (let die = 0; die < count; die++) {
    const face = T.ROLE_FACE[6 * currentRole(s) + random.below(6)];
    if (face === T.BIOHAZARD) biohazards++;
    else s[At.Ready + face]++;
  }
  return biohazards;
}

function throwDice(s: State, count: number, random: Random, deckLuck: number): void {
  let threats = cast(s, count, random);
  while (threats > 0 && canBuy(s, T.HAZMAT_SUIT)) {
    buy(s, T.HAZMAT_SUIT);
    turnUpEvents(s, deckLuck);
    s[At.TrailEnd] = 0;
    threats += cast(s, 1, random) - 1;
  }
  for (; threats > 0 && s[At.Status] === ONGOING; threats--) {
    if (s[At.Shielded]) s[At.Shielded] = 0;
    else if (++s[At.Track] === TRACK.end) s[At.Status] = LOST;
    else if (T.IS_EPIDEMIC[s[At.Track]]) infect(s, true, random);
  }
}

function cure(s: State, color: number): void {
  let returned = s[At.Center + color] - 1;
  for (let at = color; at < 4 * s[At.Seats]; at += 4) {
    returned += s[At.Held + at];
    s[At.Held + at] = s[At.Locked + at] = 0;
  }
  s[At.Center + color] = 0;
  s[At.Bag + color] += returned;
  s[At.Cured + color] = 1;
  if (sumOfColors(s, At.Cured) === 4) s[At.Status] = WON;
}

/** Whether to pay for rerolling the lowest die of a cure roll, when the others make `rest`. */
export function wantsSecondOpinion(
  s: State,
  color: number,
  rest: number,
  evaluate: Evaluator<State>,
): boolean {
  let chance = 0;
  for (let side = 0; side < 6; side++) {
    if (rest + T.PIPS[6 * color + side] >= CURE_TARGET) chance += 1 / 6;
  }
  if (chance === 0) return false;
  copy(s, trial);
  endTurn(trial);
  const passing = sigmoid(evaluate(trial));
  buy(trial, T.SECOND_OPINION);
  const failing = sigmoid(evaluate(trial));
  cure(trial, color);
  return chance * sigmoid(evaluate(trial)) + (1 - chance) * failing > passing;
}

function rollForCure(s: State, random: Random, deckLuck: number, evaluate: Evaluator<State>) {
  const color = s[At.Trying];
  s[At.Trying] = 0;
  let total = T.BONUS_OF[currentRole(s)];
  let lowest = Infinity;
  for (let die = s[At.Held + 4 * s[At.Current] + color]; die > 0; die--) {
    const pips = T.PIPS[6 * color + random.below(6)];
    total += pips;
    lowest = Math.min(lowest, pips);
  }
  if (
    total < CURE_TARGET &&
    canBuy(s, T.SECOND_OPINION) &&
    wantsSecondOpinion(s, color, total - lowest, evaluate)
  ) {
    buy(s, T.SECOND_OPINION);
    turnUpEvents(s, deckLuck);
    total += T.PIPS[6 * color + random.below(6)] - lowest;
  }
  if (total >= CURE_TARGET) cure(s, color);
}

/** Where a Dispatcher who kept a helicopter should go before his roll, or -1 to stay. */
export function helicopterTarget(s: State): number {
  if (currentRole(s) !== T.DISPATCHER || s[At.Helicopters] === 0) return -1;
  const region = worstCell(s, 0, At.Center) >> 2;
  return region === s[At.Region + s[At.Current]] ? -1 : region;
}

export function startTurn(s: State, random: Random, deckLuck: number): void {
  const target = helicopterTarget(s);
  if (target >= 0) arrive(s, target);
  const role = currentRole(s);
  if (role === T.DISPATCHER) s[At.Helicopters] = 0;
  s[At.Shielded] = Number(role === T.GENERALIST);
  throwDice(s, T.DICE_OF[role] - sumOfColors(s, At.Locked + 4 * s[At.Current]), random, deckLuck);
}

function passTurn(s: State, random: Random, deckLuck: number): void {
  if (s[At.QuietNight]) s[At.QuietNight] = 0;
  else infect(s, false, random);
  if (s[At.Status] !== ONGOING) return;
  s[At.Current] = (s[At.Current] + 1) % s[At.Seats];
  s[At.Turn]++;
  s[At.FieldHospital] = s[At.NoLoan] = 0;
  s[At.Progress] = Progress.Acting;
  startTurn(s, random, deckLuck);
}

/** Plays chance up to the next decision. What lies between is answered as the bot would. */
export function advance(s: State, random: Random, evaluate: Evaluator<State>): void {
  const pending: Pending = s[At.Pending];
  const deckLuck = random.bits();
  s[At.Pending] = Pending.Nothing;
  s[At.TrailEnd] = 0;
  turnUpEvents(s, deckLuck);
  if (pending === Pending.Reroll) throwDice(s, 1, random, deckLuck);
  else if (pending === Pending.Cure) rollForCure(s, random, deckLuck, evaluate);
  else passTurn(s, random, deckLuck);
  s[At.TrailEnd] = 0;

  if (s[At.Status] !== ONGOING || s[At.Progress] === Progress.Tried || s[At.NoLoan]) return;
  const lent = colorToLend(s);
  if (lent >= 0) handOver(s, lent, seatOf(s, T.RESEARCHER), s[At.Current]);
}
