import * as rules from '../../../src/games/the-cure/rules';
import type { Random } from '../../search';
import { startTurn } from './advance';
import { rollPips } from './dice';
import { turnUpEvents } from './events';
import { drawFromBag } from './infection';
import { At, cellOf, roleAt, Slot, type Position } from './position';
import { indexIn } from './tables';

const { COLORS, EVENTS, ROLES, SEATS, TRACK } = rules;

const STARTS = Object.values(TRACK.start);
/** Only a die whose every region is full fails this often. */
const MOST_ROLLS = 100;

function placeOpeningDie(position: Position, random: Random): void {
  const color = drawFromBag(position, random);
  for (let rolls = 0; rolls < MOST_ROLLS; rolls++) {
    const pips = rollPips(color, random);
    if (pips === rules.CROSS || position[cellOf(pips - 1, color)] === rules.REGION_LIMIT) continue;
    position[cellOf(pips - 1, color)]++;
    return;
  }
  position[At.Bag + color]++;
  placeOpeningDie(position, random);
}

/** Sets up a game of a random size, difficulty and roles, and rolls the first player's dice. */
export function deal(position: Position, random: Random): void {
  const { dice, roles, events } = rules.setOf();
  const seats = SEATS.min + random.below(SEATS.max - SEATS.min + 1);
  position.fill(0).set(
    COLORS.map((color) => dice[color]),
    At.Bag,
  );
  position[At.Seats] = seats;
  position[At.Track] = STARTS[random.below(STARTS.length)];
  position[At.Turn] = 1;

  const dealt = new Set<number>();
  while (dealt.size < seats) dealt.add(indexIn(ROLES, roles[random.below(roles.length)]));
  [...dealt].forEach((role, seat) => (position[roleAt(seat)] = role));
  for (let die = 0; die < rules.OPENING_DICE; die++) placeOpeningDie(position, random);

  position.set(
    events.map((event) => indexIn(EVENTS, event)),
    At.Deck,
  );
  position[At.Unseen] = position[At.DeckSize] = events.length;
  position.fill(Slot.Bought, At.Events, At.InForce);
  const deckSeed = random.bits();
  turnUpEvents(position, deckSeed);
  startTurn(position, random, deckSeed);
}
