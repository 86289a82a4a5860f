import { createMatch } from 'boardgame.io/internal';
import { z } from 'zod';
import { BOT_LEVELS, type BotLevel } from '../../../bots/types';
import { parseSetup, type Seat } from '../../games/core';
import {
  LIMITS,
  type BotRequest,
  type Rematch,
  type SeatClaim,
  type SeatProof,
} from '../../protocol';
import { DEFAULT_AWAY_MINUTES } from '../clocks/absence';
import { authenticate, holderOf, newCredentials } from '../matches/credentials';
import { hostedGame } from '../matches/hosted-games';
import {
  botsOf,
  freeSeatsOf,
  peopleOf,
  personIn,
  playerAt,
  playersOf,
  type MatchData,
  type Person,
  type Player,
} from '../matches/match-data';
import { newMatchID } from '../matches/matches';
import type { Matches, MatchRef } from '../matches/matches';
import { checked, refused } from '../refused';
import { checkNotRemoved } from './removals';
import { changeSeats, clearForNewcomer, giveBackRoles } from './seat-reset';
import { release, seatBot, seatKeptFor, seatPerson, stopKeeping } from './seats';

export interface TableRequest {
  numPlayers?: number;
  setupData?: Record<string, unknown>;
  unlisted?: boolean;
}

/** Who a new table starts with, beyond what `setupData` says. */
interface Company {
  /** Gives some of the bots a level of their own. */
  levels?: Partial<Record<Seat, BotLevel>>;
  /** They take the first free seats. */
  people?: Person[];
  expected?: MatchData['expected'];
  screenKey?: string;
}

/** The part of `setupData` that no game reads. */
const tableSetup = z.object({
  botLevel: z.enum(BOT_LEVELS).default(BOT_LEVELS[0]),
  hints: z.boolean().default(true),
  awayMinutes: z.int().min(1).max(LIMITS.awayMinutes).default(DEFAULT_AWAY_MINUTES),
});

/** The lobby publishes `setupData`, so only the fields that mean something are kept. */
function knownFields(given: Record<string, unknown>, understood: object) {
  return Object.fromEntries(Object.entries(understood).filter(([field]) => field in given));
}

/** A smaller table keeps the roles of its seats. At a larger one, everybody chooses anew. */
function resized(setupData: MatchData['setupData'], numPlayers: number) {
  if (!setupData) return undefined;
  const { roles, starter, ...rest } = setupData as { roles?: string[]; starter?: Seat };
  return {
    ...rest,
    ...(roles && roles.length >= numPlayers && { roles: roles.slice(0, numPlayers) }),
    ...(starter !== undefined && starter < numPlayers && { starter }),
  };
}

/** A newcomer gets no seat that a rematch is keeping. */
function seatForNewcomer(match: MatchData, playerID?: string): Seat | undefined {
  const wanted = playerID === undefined ? freeSeatsOf(match) : [playerAt(match, playerID)];
  const seat = wanted.find(({ id }) => !match.expected?.[id]);
  if (seat || wanted.length === 0) return seat?.id;
  throw refused('seatKept', 'That seat is kept for a player of the last match.');
}

/** Tables and their seats. */
export class Lobby {
  constructor(private readonly matches: Matches) {}

  async create(
    gameName: string,
    request: TableRequest,
    { levels = {}, people = [], expected, screenKey }: Company = {},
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
    const data: MatchData = Object.assign(match.metadata, { expected, screenKey });
    for (const seat of seating.bots) seatBot(data, seat, levels[seat] ?? table.botLevel);
    for (const person of people) seatPerson(data, undefined, person);

    const matchID = newMatchID();
    await this.matches.store.createMatch(matchID, match);
    await this.matches.cluster.publish({ type: 'changed', matchID, data });
    return matchID;
  }

  join(ref: MatchRef, { playerID, ...person }: Person & { playerID?: string }) {
    return this.matches.change(ref, async (match): Promise<SeatProof> => {
      const credentials = newCredentials();
      const wanted = seatForNewcomer(match, playerID);
      const seat = await this.admit(ref.matchID, match, wanted, { ...person, credentials });
      return { playerID: String(seat), credentials };
    });
  }

  update(ref: MatchRef, proof: SeatProof, { name, data }: { name?: string; data?: unknown }) {
    return this.matches.change(ref, (match) => {
      const player = authenticate(match, proof);
      if (name !== undefined) player.name = name;
      if (data !== undefined) player.data = data;
    });
  }

  leave(ref: MatchRef, proof: SeatProof): Promise<void> {
    return this.matches.withLock(ref, (match) =>
      this.letGo(ref.matchID, match, authenticate(match, proof)),
    );
  }

  /** For a seat that may since have been moved or lost, or whose table may have closed. */
  leaveIfSeated({ matchID, credentials }: SeatClaim): Promise<void> {
    return this.matches.cluster.lock(matchID, async () => {
      const match = await this.matches.find(matchID);
      const leaver = match && holderOf(match, credentials);
      if (leaver) await this.letGo(matchID, match, leaver);
    });
  }

  setBot(ref: MatchRef, { seat, level, ...proof }: BotRequest): Promise<MatchData> {
    return changeSeats(this.matches, ref, (match) => {
      authenticate(match, proof);
      seatBot(match, seat, level);
    });
  }

  async playAgain(ref: MatchRef, proof: SeatProof, changes: TableRequest): Promise<string> {
    const matchID = await this.matches.change(ref, (match) => {
      authenticate(match, proof);
      return this.follow(match, changes);
    });
    // A stock client joins as a newcomer, so a seat that is kept for it must be let go.
    await this.matches.change({ matchID }, (next) => {
      const seat = seatKeptFor(next, proof.credentials);
      if (seat !== undefined) stopKeeping(next, seat);
    });
    return matchID;
  }

  async rematch(ref: MatchRef, proof: SeatProof): Promise<Rematch> {
    const { matchID, player } = await this.matches.change(ref, async (match) => {
      const player = authenticate(match, proof);
      if (!match.gameover) throw refused('notFinished', 'A rematch waits for this match to end.');
      return { matchID: await this.follow(match, {}, peopleOf(match)), player };
    });
    // The credentials carry over, which is how a second request finds the seat of the first.
    const { credentials } = proof;
    const person = { name: player.name, data: player.data, credentials };
    return this.matches.change({ matchID }, async (next) => {
      const seat =
        holderOf(next, credentials)?.id ??
        (await this.admit(
          matchID,
          next,
          seatKeptFor(next, credentials) ?? seatForNewcomer(next),
          person,
        ));
      return { matchID, playerID: String(seat), credentials };
    });
  }

  /** Only while holding the match. */
  private async admit(matchID: string, match: MatchData, wanted: Seat | undefined, person: Person) {
    checkNotRemoved(match, person);
    const before = structuredClone(match);
    const seat = seatPerson(match, wanted, person);
    await clearForNewcomer(this.matches, { matchID, seat }, before);
    return seat;
  }

  /**
   * Only while holding the match. An unfinished match closes behind its last person. A finished
   * one stays for its record.
   */
  private async letGo(matchID: string, match: MatchData, leaver: Player): Promise<void> {
    const before = structuredClone(match);
    release(match, leaver);
    const isDeserted = peopleOf(match).length === 0 && !match.screenKey;
    if (isDeserted && !match.gameover) return this.matches.close(matchID);
    await giveBackRoles(this.matches, matchID, { before, after: match });
    await this.matches.save(matchID, { ...match, updatedAt: Date.now() });
  }

  /** The one match that follows `match`. It is made anew if everyone has since left it. */
  private async follow(
    match: MatchData,
    changes: TableRequest,
    keepFor?: Player[],
  ): Promise<string> {
    if (match.nextMatchID && (await this.matches.store.metadata(match.nextMatchID))) {
      return match.nextMatchID;
    }
    const { numPlayers = playersOf(match).length, unlisted = match.unlisted } = changes;
    const staying = botsOf(match).filter(({ id, credentials }) => !credentials && id < numPlayers);
    const bots = changes.setupData ? [] : staying;
    const hasBots = bots.length > 0 || match.setupData?.bots !== undefined;
    const inherited = resized(match.setupData, numPlayers);
    const setupData =
      changes.setupData ?? (hasBots ? { ...inherited, bots: bots.map(({ id }) => id) } : inherited);
    const levels = Object.fromEntries(bots.map(({ id, bot }) => [id, bot]));
    const request = { numPlayers, setupData, unlisted };
    const expected =
      keepFor && Object.fromEntries(keepFor.map((kept) => [kept.id, personIn(kept)]));
    const company = { levels, expected, screenKey: match.screenKey };
    match.nextMatchID = await this.create(match.gameName, request, company);
    return match.nextMatchID;
  }
}
