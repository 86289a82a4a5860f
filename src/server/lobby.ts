import { createMatch } from 'boardgame.io/internal';
import { z } from 'zod';
import { BOT_LEVELS, type BotLevel } from '../../bots/types';
import { parseSetup, type Seat } from '../games/core';
import type { BotRequest, Rematch, SeatProof } from '../protocol';
import { writeRecord, type RecordFile } from '../records';
import { hostedGame } from './catalog';
import {
  authenticate,
  botsOf,
  freeSeatsOf,
  holds,
  newCredentials,
  newMatchID,
  peopleOf,
  playersOf,
  seatBot,
  seatPerson,
  vacate,
  type MatchData,
} from './match-data';
import type { Matches, MatchRef } from './matches';
import { checked, refused } from './refused';

export interface TableRequest {
  numPlayers?: number;
  setupData?: Record<string, unknown>;
  unlisted?: boolean;
}

/** The part of `setupData` that no game reads. */
const tableSetup = z.object({
  botLevel: z.enum(BOT_LEVELS).default(BOT_LEVELS[0]),
  hints: z.boolean().default(true),
});

/** The lobby publishes `setupData`, so only the fields that mean something are kept. */
function knownFields(given: Record<string, unknown>, understood: object) {
  return Object.fromEntries(Object.entries(understood).filter(([field]) => field in given));
}

/** Tables and their seats. */
export class Lobby {
  constructor(private readonly matches: Matches) {}

  /** `levels` gives some of the bots in `setupData` a level of their own. */
  async create(
    gameName: string,
    request: TableRequest,
    levels: Partial<Record<Seat, BotLevel>> = {},
  ): Promise<string> {
    const { game, descriptor } = hostedGame(gameName);
    const { numPlayers = descriptor.rules.seats.min, setupData: given, unlisted = false } = request;
    const setup = parseSetup(descriptor.rules, numPlayers, given);
    if (setup.error !== undefined) throw refused('badRequest', setup.error);
    const { options, ...seating } = setup.value;
    const { botLevel, hints } = checked(tableSetup, given ?? {});
    const setupData = given && knownFields(given, { ...options, ...seating, botLevel, hints });

    const match = createMatch({ game, numPlayers, setupData, unlisted });
    if ('setupDataError' in match) throw refused('badRequest', match.setupDataError);
    for (const seat of seating.bots) seatBot(match.metadata, seat, levels[seat] ?? botLevel);

    const matchID = newMatchID();
    await this.matches.store.createMatch(matchID, match);
    await this.matches.cluster.publish({ type: 'changed', matchID, data: match.metadata });
    return matchID;
  }

  join(ref: MatchRef, newcomer: { playerID?: string; name: string; data?: unknown }) {
    return this.matches.change(ref, (match): SeatProof => {
      const { playerID, ...person } = newcomer;
      const credentials = newCredentials();
      const seat = seatPerson(match, playerID, { ...person, credentials });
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

  /** An unfinished match closes behind its last person. A finished one stays for its record. */
  leave(ref: MatchRef, proof: SeatProof): Promise<void> {
    return this.matches.hold(ref, async (match) => {
      vacate(match, authenticate(match, proof).id);
      if (peopleOf(match).length === 0 && !match.gameover) await this.matches.close(ref.matchID);
      else await this.matches.save(ref.matchID, { ...match, updatedAt: Date.now() });
    });
  }

  setBot(ref: MatchRef, { seat, level, ...proof }: BotRequest): Promise<MatchData> {
    return this.matches.change(ref, (match) => {
      authenticate(match, proof);
      seatBot(match, seat, level);
      return match;
    });
  }

  playAgain(ref: MatchRef, proof: SeatProof, changes: TableRequest): Promise<string> {
    return this.matches.change(ref, (match) => {
      authenticate(match, proof);
      return this.follow(match, changes);
    });
  }

  async rematch(ref: MatchRef, proof: SeatProof): Promise<Rematch> {
    const { matchID, player } = await this.matches.change(ref, async (match) => {
      const player = authenticate(match, proof);
      if (!match.gameover) throw refused('notFinished', 'A rematch waits for this match to end.');
      return { matchID: await this.follow(match, {}), player };
    });
    // The credentials carry over, which is how a second request finds the seat of the first.
    const { credentials } = proof;
    return this.matches.change({ matchID }, (next) => {
      const sameSeat = freeSeatsOf(next).find(({ id }) => id === player.id);
      const seat =
        playersOf(next).find((other) => holds(other, credentials))?.id ??
        seatPerson(next, sameSeat?.id, { name: player.name, data: player.data, credentials });
      return { matchID, playerID: String(seat), credentials };
    });
  }

  record(ref: MatchRef): Promise<RecordFile> {
    return this.matches.hold(ref, async ({ gameName, gameover }) => {
      if (!gameover) {
        throw refused('notFinished', 'A record shows every deck, so it waits for the end.');
      }
      const history = await this.matches.store.fetch(ref.matchID, {
        initialState: true,
        log: true,
      });
      return writeRecord(hostedGame(gameName).descriptor, history);
    });
  }

  /** The one match that follows `match`. It is made anew if everyone has since left it. */
  private async follow(match: MatchData, changes: TableRequest): Promise<string> {
    if (match.nextMatchID && (await this.matches.store.metadata(match.nextMatchID))) {
      return match.nextMatchID;
    }
    const { numPlayers = playersOf(match).length, unlisted = match.unlisted } = changes;
    const staying = botsOf(match).filter(({ id, credentials }) => !credentials && id < numPlayers);
    const bots = changes.setupData ? [] : staying;
    const hasBots = bots.length > 0 || match.setupData?.bots !== undefined;
    const setupData =
      changes.setupData ??
      (hasBots ? { ...match.setupData, bots: bots.map(({ id }) => id) } : match.setupData);
    const levels = Object.fromEntries(bots.map(({ id, bot }) => [id, bot]));
    const request = { numPlayers, setupData, unlisted };
    match.nextMatchID = await this.create(match.gameName, request, levels);
    return match.nextMatchID;
  }
}
