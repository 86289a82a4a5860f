import * as z from 'zod/mini';
import type { GameSpec } from '../../../bots/arena/play-game';
import { DAILY_BUDGET } from '../../../bots/types';
import { findGameUi, GAME_UIS } from '../games';
import type { LocalGame } from '../local/save';

export const challengeSchema = z.object({
  /** In UTC, such as `2027-03-09`. */
  date: z.iso.date(),
  game: z.literal(GAME_UIS.map(({ name }) => name)),
});

export type Challenge = z.infer<typeof challengeSchema>;

export const DAY = 86_400_000;
const SEATS = 3;
const LEVEL = 'expert';

export const dateAt = (time: number) => new Date(time).toISOString().slice(0, 10);

export const isSameChallenge = (a: Challenge, b: Challenge) =>
  a.date === b.date && a.game === b.game;

const optionsOf = ({ game }: Challenge) => findGameUi(game)!.daily.options;
const seedOf = ({ date, game }: Challenge) => `daily/${game}/${date}`;

/** The player has the first seat, and bots the others. */
export const asLocalGame = (challenge: Challenge, name?: string): LocalGame => ({
  game: challenge.game,
  seats: Array.from({ length: SEATS }, (_, seat) => (seat === 0 ? { name } : { bot: LEVEL })),
  setupData: { ...optionsOf(challenge), randomRoles: true, hints: false },
  seed: seedOf(challenge),
  daily: challenge.date,
});

/** The same deal, with a bot in the player's seat too. */
export const asGameSpec = (challenge: Challenge): GameSpec => ({
  game: challenge.game,
  bots: Array(SEATS).fill(LEVEL),
  options: optionsOf(challenge),
  seed: seedOf(challenge),
  budget: DAILY_BUDGET,
  keepRecord: false,
});
