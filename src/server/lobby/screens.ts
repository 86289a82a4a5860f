import type { Seat } from '../../games/core';
import type { HeldScreen, ScreenBotRequest } from '../../protocol';
import { holds, newCredentials } from '../matches/credentials';
import { playerAt, type MatchData } from '../matches/match-data';
import type { Matches } from '../matches/matches';
import { refused } from '../refused';
import type { Lobby, TableRequest } from './lobby';
import { changeSeats } from './seat-reset';
import { release, seatBot, stopKeeping } from './seats';

/**
 * Table mode. A screen watches like any spectator. Its key arranges the seats, but holds none, so
 * nothing that a screen has or is told opens a hand.
 */
export class Screens {
  constructor(
    private readonly matches: Matches,
    private readonly lobby: Lobby,
  ) {}

  async open(game: string, request: TableRequest): Promise<HeldScreen> {
    const key = newCredentials();
    const table = { ...request, unlisted: true };
    return { matchID: await this.lobby.create(game, table, { screenKey: key }), key };
  }

  setBot(matchID: string, { key, seat, level }: ScreenBotRequest): Promise<MatchData> {
    return this.asScreen({ matchID, key }, (data) => seatBot(data, seat, level));
  }

  /** Empties the seat of somebody who is away or has yet to join a rematch, for another phone to take. */
  release(screen: HeldScreen, seat: Seat): Promise<MatchData> {
    return this.asScreen(screen, (data) => {
      const player = playerAt(data, seat);
      if (stopKeeping(data, seat)) return;
      if (!player.awaySince || data.gameover) {
        throw refused('notAway', 'Only the seat of somebody who is away can be freed.');
      }
      release(data, player);
    });
  }

  private asScreen({ matchID, key }: HeldScreen, edit: (data: MatchData) => void) {
    return changeSeats(this.matches, { matchID }, (data) => {
      if (!holds({ credentials: data.screenKey }, key)) {
        throw refused('notScreen', 'Only the screen that opened this table can do that.');
      }
      edit(data);
    });
  }
}
