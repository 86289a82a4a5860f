import { createMatch } from 'boardgame.io/internal';
import { z } from 'zod';
import { BOT_LEVELS, type BotLevel } from '../../../bots/types';
import { parseSetup, type Seat } from '../../games/core';
import { LIMITS } from '../../protocol';
import { hostedGame } from '../matches/hosted-games';
import type { MatchData, Person } from '../matches/match-data';
import type { Matches } from '../matches/matches';
import { checked, refused } from '../refused';
import { seatBot, seatPerson } from './seats';

export interface TableRequest {
  numPlayers?: number;
  setupData?: Record<string, unknown>;
  unlisted?: boolean;
}

/** Who a new table starts with, beyond what `setupData` says. */
interface Occupants extends Pick<MatchData, 'expected' | 'screenKey' | 'groupID'> {
  /** Gives some of the bots a level of their own. */
  levels?: Partial<Record<Seat, BotLevel>>;
  /** They take the first free seats. */
  people?: Person[];
}

/** The part of `setupData` that no game reads. */
const tableSetup = z.object({
  botLevel: z.enum(BOT_LEVELS).default(BOT_LEVELS[0]),
  hints: z.boolean().default(true),
  slow: z.boolean().optional(),
  awayMinutes: z.int().min(1).max(LIMITS.awayMinutes).optional(),
});

/** The lobby publishes `setupData`, so only the fields that mean something are kept. */
function knownFields(given: Record<string, unknown>, understood: object) {
  return Object.fromEntries(Object.entries(understood).filter(([field]) => field in given));
}

/** Returns the new match's id. */
export async function createTable(
  matches: Matches,
  gameName: string,
  request: TableRequest,
  { levels = {}, people = [], expected, screenKey, groupID }: Occupants = {},
): Promise<string> {
  const { game, descriptor } = hostedGame(gameName);
  const { numPlayers = descriptor.rules.seats.min, setupData: given, unlisted = false } = request;
  const setup = parseSetup(descriptor.rules, numPlayers, given);
  if (setup.error !== undefined) throw refused('badRequest', setup.error);
  const { options, ...seating } = setup.value;
  const table = checked(tableSetup, given ?? {});
  const setupData = given && knownFields(given, { ...options, ...seating, ...table });

  const match = createMatch({ game, numPlayers, setupData, unlisted });
  if ('setupDataError' in match) throw refused('badRequest', match.setupDataError);
  const data: MatchData = { ...(match.metadata as MatchData), expected, screenKey, groupID };
  for (const seat of seating.bots) seatBot(data, seat, levels[seat] ?? table.botLevel);
  for (const person of people) seatPerson(data, undefined, person);
  return matches.create({ ...match, metadata: data });
}
