import * as rules from '../../../src/games/the-cure/rules';
import type { Random } from '../../search';
import { drawFromBag, startTurn, turnUpEvents } from './advance';
import { At, Slot, type Position } from './position';
import { PIPS } from './tables';

const { EVENTS, FACE_UP_EVENTS, ROLES, SEATS, TRACK } = rules;

/** Half of the training games are introductory: a won game teaches more than a lost one. */
const STARTS = [TRACK.start.introductory, ...Object.values(TRACK.start)];

function placeOpeningDie(position: Position, random: Random): void {
  const color = drawFromBag(position, random);
  // Only a tenth die of a color that reaches three regions can fail this often.
  for (let rolls = 0; rolls < 100; rolls++) {
    const cell = 4 * (PIPS[6 * color + random.below(6)] - 1) + color;
    if (cell < 0 || position[cell] === rules.REGION_LIMIT) continue;
    position[cell]++;
    return;
  }
  position[At.Bag + color]++;
  placeOpeningDie(position, random);
}

/** Sets up a game with random roles, and rolls the first player's dice. */
function setUp(position: Position, seats: number, track: number, random: Random): void {
  position.fill(0).fill(rules.DICE_PER_COLOR, At.Bag, At.Cured);
  position[At.Seats] = seats;
  position[At.Track] = track;
  position[At.Turn] = 1;
  for (let seat = 0; seat < seats;) {
    position[At.Role + seat] = random.below(ROLES.length);
    if (position.indexOf(position[At.Role + seat], At.Role) === At.Role + seat) seat++;
  }
  for (let die = 0; die < rules.OPENING_DICE; die++) placeOpeningDie(position, random);

  position[At.Unseen] = position[At.DeckSize] = EVENTS.length;
  for (let event = 0; event < EVENTS.length; event++) position[At.Deck + event] = event;
  position.fill(Slot.Bought, At.Events, At.Events + FACE_UP_EVENTS);
  const deckLuck = random.bits();
  turnUpEvents(position, deckLuck);
  startTurn(position, random, deckLuck);
}

export function deal(position: Position, random: Random): void {
  const seats = SEATS.min + random.below(SEATS.max - SEATS.min + 1);
  setUp(position, seats, STARTS[random.below(STARTS.length)], random);
}
