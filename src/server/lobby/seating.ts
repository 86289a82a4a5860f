import { isDraft, waitingFor, type Draft, type MatchMove, type Seat } from '../../games/core';
import {
  LIMITS,
  type MoveSeatRequest,
  type OwnSeat,
  type ReadmitRequest,
  type SeatClaim,
  type SeatProof,
  type SeatStanding,
  type SettingsRequest,
} from '../../protocol';
import type { AbsenceTimers } from '../clocks/absence-timers';
import { authenticate, holderOf } from '../matches/credentials';
import { hostedGame } from '../matches/hosted-games';
import { hostOf, playerAt, type MatchData } from '../matches/match-data';
import type { Matches, MatchRef } from '../matches/matches';
import { makeMove } from '../matches/moves';
import { toOwnSeat, toTableInfo } from '../matches/public-view';
import { refused } from '../refused';
import { readmit, remove, removedAs } from './removals';
import { seatKeptFor, seatLeftBy, stopKeeping, swapSeats, takeBack } from './seats';

type SeatMove = [Seat, MatchMove];

/** The moves that exchange two seats' choices. Both let go first, so the game is never dealt. */
function exchangePicks({ picks, starter }: Draft, a: Seat, b: Seat): SeatMove[] {
  const pick = (seat: Seat, role: string | null): SeatMove => [seat, { name: 'chooseRole', role }];
  const moves = [pick(a, null), pick(b, null), pick(a, picks[b]), pick(b, picks[a])];
  if (starter === a || starter === b) {
    moves.push([a, { name: 'chooseStarter', seat: starter === a ? b : a }]);
  }
  return moves;
}

function checkHost(data: MatchData, proof: SeatProof): void {
  if (authenticate(data, proof).id !== hostOf(data)) {
    throw refused('notHost', 'Only the table’s host can do that.');
  }
}

/** Who sits where: the host's say before the start, and finding or regaining one's own seat. */
export class Seating {
  constructor(
    private readonly matches: Matches,
    private readonly absenceTimers: AbsenceTimers,
  ) {}

  move(ref: MatchRef, { seat, to, ...proof }: MoveSeatRequest): Promise<MatchData> {
    return this.asHost(ref, proof, (data, draft) => {
      swapSeats(data, seat, to);
      return draft ? exchangePicks(draft, seat, to) : [];
    });
  }

  /** A seat that a rematch is keeping is only freed: its person may still come as anyone may. */
  remove(ref: MatchRef, { seat, ...proof }: SeatProof & { seat: Seat }): Promise<MatchData> {
    return this.asHost(ref, proof, (data, draft) => {
      const player = playerAt(data, seat);
      if (player.id === hostOf(data)) {
        throw refused('badRequest', 'The host cannot be removed, but may leave.');
      }
      if (!stopKeeping(data, seat)) remove(data, player);
      return draft ? [[seat, { name: 'chooseRole', role: null }]] : [];
    });
  }

  readmit(ref: MatchRef, { name, ...proof }: ReadmitRequest): Promise<MatchData> {
    return this.matches.change(ref, (data) => {
      checkHost(data, proof);
      readmit(data, name);
      return data;
    });
  }

  /** It leaves `updatedAt` alone, since a change of settings is no move to the clocks. */
  configure(ref: MatchRef, { settings, ...proof }: SettingsRequest): Promise<OwnSeat> {
    return this.matches.withLock(ref, async (data) => {
      const player = authenticate(data, proof);
      player.settings = { ...player.settings, ...settings };
      if (Object.keys(player.settings).length > LIMITS.settings) {
        throw refused('tooLarge', `A seat may have at most ${LIMITS.settings} settings.`);
      }
      await this.matches.save(ref.matchID, data);
      return toOwnSeat(data, player);
    });
  }

  /** Tells a rematch's table not to wait for somebody. Their seat stays kept. */
  decline({ matchID, credentials }: SeatClaim): Promise<MatchData> {
    return this.matches.change({ matchID }, (data) => {
      const seat = seatKeptFor(data, credentials);
      if (seat === undefined) throw refused('badCredentials', 'No seat is kept for you here.');
      data.expected![seat]!.hasDeclined = true;
      return data;
    });
  }

  /** Ends an absence, however it began. */
  comeBack({ matchID, credentials }: SeatClaim): Promise<SeatProof> {
    return this.matches.change({ matchID }, (data) => ({
      playerID: String(takeBack(data, credentials)),
      credentials,
    }));
  }

  async standing({ matchID, credentials }: SeatClaim): Promise<SeatStanding> {
    const data = await this.matches.find(matchID);
    const nowhere = { matchID, playerID: null, mayReturn: false, yourMove: false };
    if (!data) return { ...nowhere, table: null };
    const table = toTableInfo(matchID, data);
    const seat = holderOf(data, credentials)?.id;
    if (seatKeptFor(data, credentials) !== undefined) {
      return { ...nowhere, table, mayReturn: true, isInvited: true };
    }
    if (seat === undefined) {
      const mayReturn = seatLeftBy(data, credentials) !== undefined;
      return { ...nowhere, table, mayReturn, removedAs: removedAs(data, credentials) };
    }
    const held = { ...nowhere, table, playerID: String(seat) };
    if (data.gameover) return { ...held, role: await this.roleAt(matchID, seat) };
    this.absenceTimers.notice(matchID, data);
    const yourMove = !data.players[seat].bot && (await this.awaited(matchID, data)).includes(seat);
    return { ...held, yourMove };
  }

  private async roleAt(matchID: string, seat: Seat): Promise<string | undefined> {
    const { state } = await this.matches.store.fetch(matchID, { state: true });
    return state?.G.players[seat].role;
  }

  private async awaited(matchID: string, data: MatchData): Promise<Seat[]> {
    if (!data.started) return [];
    const { state } = await this.matches.store.fetch(matchID, { state: true });
    return state ? waitingFor(hostedGame(data.gameName).descriptor.rules, state.G) : [];
  }

  /** `edit` changes the seats, and gives the moves that bring the role draft into line. */
  private asHost(
    ref: MatchRef,
    proof: SeatProof,
    edit: (data: MatchData, draft: Draft | null) => SeatMove[],
  ): Promise<MatchData> {
    const { matches } = this;
    const { matchID } = ref;
    return matches.withLock(ref, async (before) => {
      checkHost(before, proof);
      const { state } = await matches.store.fetch(matchID, { state: true });
      const draft = isDraft(state.G) ? state.G : null;
      if (before.started && !draft) throw refused('alreadyStarted', 'The game has begun.');

      const data = { ...structuredClone(before), updatedAt: Date.now() };
      let stateID = state._stateID;
      for (const [seat, { name, ...args }] of edit(data, draft)) {
        const move = { matchID, stateID, name, args, seat };
        stateID = await makeMove(matches, move, before);
      }
      await matches.save(matchID, data);
      return data;
    });
  }
}
