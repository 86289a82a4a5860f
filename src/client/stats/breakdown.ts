import type { Tally } from './tallies';

export interface Total {
  games: number;
  wins: number;
}

export const totalOf = (tallies: Tally[]): Total => ({
  games: tallies.reduce((sum, { games }) => sum + games, 0),
  wins: tallies.reduce((sum, { wins }) => sum + wins, 0),
});

/** Most played first. A game counts under each role that was played in it on this device. */
export const rolesIn = (tallies: Tally[]): string[] =>
  [...new Set(tallies.flatMap(({ roles }) => roles))].sort(
    (a, b) => totalOf(asRole(tallies, b)).games - totalOf(asRole(tallies, a)).games,
  );

export const asRole = (tallies: Tally[], role: string) =>
  tallies.filter(({ roles }) => roles.includes(role));

export const atDifficulty = (tallies: Tally[], value: unknown) =>
  tallies.filter(({ difficulty }) => difficulty === String(value));

/** The tallies of each mix of add-ons that was played, the base game first. */
export function byAddOns(tallies: Tally[]): { addOns: string[]; tallies: Tally[] }[] {
  const keyOf = ({ addOns = [] }: Tally) => addOns.join();
  return [...new Set(tallies.map(keyOf))].sort().map((key) => {
    const ofMix = tallies.filter((tally) => keyOf(tally) === key);
    return { addOns: ofMix[0].addOns ?? [], tallies: ofMix };
  });
}
