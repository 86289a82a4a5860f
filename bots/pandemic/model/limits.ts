import { CARDS, CITIES, COLORS, ROLES, SEATS } from '../../../src/games/pandemic/rules';
import { INFECTION_CARDS, LARGEST_SUIT } from './cards';
import { ERRAND_LIMITS, MOVE_NAMES } from './errand';
import { Count, Limit } from './layout';

/** Throws if the rules' lists have outgrown a position or an errand. */
export function checkLimits(): void {
  if (CITIES.length !== Count.Cities)
    throw new Error(`The bots' model needs ${Count.Cities} cities.`);
  const rows: [string, number, number][] = [
    ['seats', SEATS.max, Math.min(Limit.Seats, ERRAND_LIMITS.seats)],
    ['colors', COLORS.length, Limit.Colors],
    ['cards in a suit', LARGEST_SUIT, Limit.CardsInSuit],
    ['infection cards', INFECTION_CARDS.length, Count.InfectionCards],
    ['roles', ROLES.length, Limit.Roles],
    ['cards', CARDS.length, ERRAND_LIMITS.cards],
    ['moves', MOVE_NAMES.length, ERRAND_LIMITS.moves],
  ];
  for (const [what, needed, room] of rows) {
    if (needed > room) {
      throw new Error(
        `The rules have ${needed} ${what}, but the bots' model has room for ${room}.`,
      );
    }
  }
}
