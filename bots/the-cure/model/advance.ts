// Chance draws its numbers in the same order as the rules do, which lets a test compare the two.
import {
  CURE_TARGET,
  FATAL_OUTBREAK,
  REGION_LIMIT,
  TRACK,
} from '../../../src/games/the-cure/rules';
import { LOST, mixSeeds, ONGOING, sigmoid, WON, type Evaluator, type Random } from '../../search';
import { byMenace, canBuy, colorToLend, seatOf, worstCell } from './heuristics';
import {
  At,
  copy,
  createPosition,
  currentRole,
  Pending,
  Progress,
  Slot,
  sumOfColors,
} from './position';
import type { Position } from './position';
import { arrive, buy, endTurn, handOver } from './steps';
import * as T from './tables';

const MOST_DRAWN = Math.max(...T.RATE);
const drawOrder = new Uint8Array(MOST_DRAWN);
const drawn = new Uint8Array(4);
const trial = createPosition();

/** Fills the slots of bought events. One number serves all, so that purchases shift no dice. */
export function turnUpEvents(position: Position, luck: number): void {
  for (let slot = At.Events; slot < At.QuietNight; slot++) {
    if (position[slot] !== Slot.Bought) continue;
    const unseen = position[At.Unseen];
    const top = At.Deck + (unseen > 0 ? (mixSeeds(luck, unseen) >>> 2) % position[At.Unseen]-- : 0);
    position[slot] = position[top];
    position.copyWithin(top, top + 1, At.Deck + position[At.DeckSize]);
    position[At.Deck + --position[At.DeckSize]] = 0;
  }
}

export function drawFromBag(position: Position, random: Random): number {
  let color = 0;
  for (
    let rest = random.below(sumOfColors(position, At.Bag));
    rest >= position[At.Bag + color];
    color++
  ) {
    rest -= position[At.Bag + color];
  }
  position[At.Bag + color]--;
  return color;
}

function land(position: Position, color: number, random: Random): void {
  const pips = T.PIPS[6 * color + random.below(6)];
  position[(pips === 0 ? At.Cdc : 4 * (pips - 1)) + color]++;
}

function spreadOutbreaks(position: Position): void {
  for (let before = -1; before < position[At.Outbreaks];) {
    before = position[At.Outbreaks];
    for (let cell = 0; cell < At.Center; cell++) {
      if (position[cell] <= REGION_LIMIT) continue;
      position[(cell + 4) % At.Center] += position[cell] - REGION_LIMIT;
      position[cell] = REGION_LIMIT;
      if (++position[At.Outbreaks] < FATAL_OUTBREAK) continue;
      position[At.Status] = LOST;
      return;
    }
  }
}

function infect(position: Position, isEpidemic: boolean, random: Random): void {
  const rate = T.RATE[position[At.Track]];
  if (sumOfColors(position, At.Bag) < rate) {
    position[At.Status] = LOST;
    return;
  }
  for (let die = 0; die < rate; die++) drawOrder[die] = drawFromBag(position, random);
  let spared = -1;
  if (position[At.EarlyWarning]) {
    drawn.fill(0);
    for (let die = 0; die < rate; die++) drawn[drawOrder[die]]++;
    const color = byMenace(position, drawn, 0, 1);
    spared = drawOrder.indexOf(color);
    position[At.Bag + color]++;
    position[At.EarlyWarning] = 0;
  }
  for (let color = 0; isEpidemic && color < 4; color++) {
    for (; position[At.Center + color] > 0; position[At.Center + color]--)
      land(position, color, random);
  }
  for (let die = 0; die < rate; die++) if (die !== spared) land(position, drawOrder[die], random);
  spreadOutbreaks(position);
}

/** Throws player dice, and says how many came up as biohazards. */
function cast(position: Position, count: number, random: Random): number {
  let biohazards = 0;
  for (let die = 0; die < count; die++) {
    const face = T.ROLE_FACE[6 * currentRole(position) + random.below(6)];
    if (face === T.BIOHAZARD) biohazards++;
    else position[At.Ready + face]++;
  }
  return biohazards;
}

function throwDice(position: Position, count: number, random: Random, deckLuck: number): void {
  let threats = cast(position, count, random);
  while (threats > 0 && canBuy(position, T.HAZMAT_SUIT)) {
    buy(position, T.HAZMAT_SUIT);
    turnUpEvents(position, deckLuck);
    position[At.TrailEnd] = 0;
    threats += cast(position, 1, random) - 1;
  }
  for (; threats > 0 && position[At.Status] === ONGOING; threats--) {
    if (position[At.Shielded]) position[At.Shielded] = 0;
    else if (++position[At.Track] === TRACK.end) position[At.Status] = LOST;
    else if (T.IS_EPIDEMIC[position[At.Track]]) infect(position, true, random);
  }
}

function cure(position: Position, color: number): void {
  let returned = position[At.Center + color] - 1;
  for (let at = color; at < 4 * position[At.Seats]; at += 4) {
    returned += position[At.Held + at];
    position[At.Held + at] = position[At.Locked + at] = 0;
  }
  position[At.Center + color] = 0;
  position[At.Bag + color] += returned;
  position[At.Cured + color] = 1;
  if (sumOfColors(position, At.Cured) === 4) position[At.Status] = WON;
}

/** Whether to pay for rerolling the lowest die of a cure roll, when the others make `rest`. */
export function wantsSecondOpinion(
  position: Position,
  color: number,
  rest: number,
  evaluate: Evaluator<Position>,
): boolean {
  let chance = 0;
  for (let side = 0; side < 6; side++) {
    if (rest + T.PIPS[6 * color + side] >= CURE_TARGET) chance += 1 / 6;
  }
  if (chance === 0) return false;
  copy(position, trial);
  endTurn(trial);
  const passing = sigmoid(evaluate(trial));
  buy(trial, T.SECOND_OPINION);
  const failing = sigmoid(evaluate(trial));
  cure(trial, color);
  return chance * sigmoid(evaluate(trial)) + (1 - chance) * failing > passing;
}

function rollForCure(
  position: Position,
  random: Random,
  deckLuck: number,
  evaluate: Evaluator<Position>,
) {
  const color = position[At.Trying];
  position[At.Trying] = 0;
  let total = T.BONUS_OF[currentRole(position)];
  let lowest = Infinity;
  for (let die = position[At.Held + 4 * position[At.Current] + color]; die > 0; die--) {
    const pips = T.PIPS[6 * color + random.below(6)];
    total += pips;
    lowest = Math.min(lowest, pips);
  }
  if (
    total < CURE_TARGET &&
    canBuy(position, T.SECOND_OPINION) &&
    wantsSecondOpinion(position, color, total - lowest, evaluate)
  ) {
    buy(position, T.SECOND_OPINION);
    turnUpEvents(position, deckLuck);
    total += T.PIPS[6 * color + random.below(6)] - lowest;
  }
  if (total >= CURE_TARGET) cure(position, color);
}

/** Where a Dispatcher who kept a helicopter should go before his roll, or -1 to stay. */
export function helicopterTarget(position: Position): number {
  if (currentRole(position) !== T.DISPATCHER || position[At.Helicopters] === 0) return -1;
  const region = worstCell(position, 0, At.Center) >> 2;
  return region === position[At.Region + position[At.Current]] ? -1 : region;
}

export function startTurn(position: Position, random: Random, deckLuck: number): void {
  const target = helicopterTarget(position);
  if (target >= 0) arrive(position, target);
  const role = currentRole(position);
  if (role === T.DISPATCHER) position[At.Helicopters] = 0;
  position[At.Shielded] = Number(role === T.GENERALIST);
  throwDice(
    position,
    T.DICE_OF[role] - sumOfColors(position, At.Locked + 4 * position[At.Current]),
    random,
    deckLuck,
  );
}

function passTurn(position: Position, random: Random, deckLuck: number): void {
  if (position[At.QuietNight]) position[At.QuietNight] = 0;
  else infect(position, false, random);
  if (position[At.Status] !== ONGOING) return;
  position[At.Current] = (position[At.Current] + 1) % position[At.Seats];
  position[At.Turn]++;
  position[At.FieldHospital] = position[At.NoLoan] = 0;
  position[At.Progress] = Progress.Acting;
  startTurn(position, random, deckLuck);
}

/** Plays chance up to the next decision. What lies between is answered as the bot would. */
export function advance(position: Position, random: Random, evaluate: Evaluator<Position>): void {
  const pending: Pending = position[At.Pending];
  const deckLuck = random.bits();
  position[At.Pending] = Pending.Nothing;
  position[At.TrailEnd] = 0;
  turnUpEvents(position, deckLuck);
  if (pending === Pending.Reroll) throwDice(position, 1, random, deckLuck);
  else if (pending === Pending.Cure) rollForCure(position, random, deckLuck, evaluate);
  else passTurn(position, random, deckLuck);
  position[At.TrailEnd] = 0;

  if (
    position[At.Status] !== ONGOING ||
    position[At.Progress] === Progress.Tried ||
    position[At.NoLoan]
  )
    return;
  const lent = colorToLend(position);
  if (lent >= 0) handOver(position, lent, seatOf(position, T.RESEARCHER), position[At.Current]);
}
