import * as rules from '../../../src/games/the-cure/rules';
import type { Random } from '../../search';
import { drawFromBag, startTurn, turnUpEvents } from './chance';
import { At, Slot, type State } from './state';
import { PIPS } from './tables';

const { EVENTS, FACE_UP_EVENTS, ROLES, SEATS, TRACK } = rules;

/** Half of the training games are introductory: a won game teaches more than a lost one. */
const STARTS = [TRACK.start.introductory, ...Object.values(TRACK.start)];

function placeOpeningDie(s: State, random: Random): void {
  const color = drawFromBag(s, random);
  // Only a tenth die of a color that reaches three regions can fail this often.
  for (let rolls = 0; rolls < 100; rolls++) {
    const cell = 4 * (PIPS[6 * color + random.below(6)] - 1) + color;
    if (cell < 0 || s[cell] === rules.REGION_LIMIT) continue;
    s[cell]++;
    return;
  }
  s[At.Bag + color]++;
  placeOpeningDie(s, random);
}

/** Sets up a game with random roles, and rolls the first player's dice. */
function setUp(s: State, seats: number, track: number, random: Random): void {
  s.fill(0).fill(rules.DICE_PER_COLOR, At.Bag, At.Cured);
  s[At.Seats] = seats;
  s[At.Track] = track;
  s[At.Turn] = 1;
  for (let seat = 0; seat < seats;) {
    s[At.Role + seat] = random.below(ROLES.length);
    if (s.indexOf(s[At.Role + seat], At.Role) === At.Role + seat) seat++;
  }
  for (let die = 0; die < rules.OPENING_DICE; die++) placeOpeningDie(s, random);

  s[At.Unseen] = s[At.DeckSize] = EVENTS.length;
  for (let event = 0; event < EVENTS.length; event++) s[At.Deck + event] = event;
  s.fill(Slot.Bought, At.Events, At.Events + FACE_UP_EVENTS);
  const deckLuck = random.bits();
  turnUpEvents(s, deckLuck);
  startTurn(s, random, deckLuck);
}

export function deal(s: State, random: Random): void {
  const seats = SEATS.min + random.below(SEATS.max - SEATS.min + 1);
  setUp(s, seats, STARTS[random.below(STARTS.length)], random);
}
