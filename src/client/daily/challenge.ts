import type { GameSpec } from '../../../bots/arena/play-game';
import { findGameUi } from '../games';
import type { LocalGame } from '../local/save';

export interface Challenge {
  /** In UTC, such as `2027-03-09`. */
  date: string;
  game: string;
}

export const DAY = 86_400_000;
const SEATS = 3;
const LEVEL = 'expert';

export const dateAt = (time: number) => new Date(time).toISOString().slice(0, 10);

export const isSameChallenge = (a: Challenge, b: Challenge) =>
  a.date === b.date && a.game === b.game;

export const isChallenge = (value: Partial<Challenge> | null): value is Challenge =>
  typeof value?.game === 'string' &&
  findGameUi(value.game) !== undefined &&
  typeof value.date === 'string' &&
  /^\d{4}-\d\d-\d\d$/.test(value.date) &&
  !Number.isNaN(Date.parse(value.date));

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
  keepRecord: false,
});
