// Table mode. A screen watches like any spectator. Its key arranges the seats, but holds none, so
// nothing that a screen has or is told opens a hand.
import type { Seat } from '../../games/core';
import type { HeldScreen, ScreenBotRequest } from '../../protocol';
import { holds, keysFor, newCredentials } from '../matches/credentials';
import { playerAt, type MatchData } from '../matches/match-data';
import type { Matches } from '../matches/matches';
import { refused } from '../refused';
import { createTable, type TableRequest } from './create-table';
import { changeSeats } from './seat-reset';
import { release, seatBot, stopKeeping } from './seats';

export async function openScreen(
  matches: Matches,
  game: string,
  request: TableRequest,
): Promise<HeldScreen> {
  const key = newCredentials();
  const table = { ...request, unlisted: true };
  return { matchID: await createTable(matches, game, table, { screenKey: keysFor(key) }), key };
}

const asScreen = (
  matches: Matches,
  { matchID, key }: HeldScreen,
  edit: (data: MatchData) => void,
) =>
  changeSeats(matches, { matchID }, (data) => {
    if (!holds({ credentials: data.screenKey }, key)) {
      throw refused('notScreen', 'Only the screen that opened this table can do that.');
    }
    edit(data);
  });

export const setBotAsScreen = (
  matches: Matches,
  matchID: string,
  { key, seat, level }: ScreenBotRequest,
) => asScreen(matches, { matchID, key }, (data) => seatBot(data, seat, level));

/** Empties the seat of somebody who is away or has yet to join a rematch, for another phone. */
export const releaseAsScreen = (matches: Matches, screen: HeldScreen, seat: Seat) =>
  asScreen(matches, screen, (data) => {
    const player = playerAt(data, seat);
    if (stopKeeping(data, seat)) return;
    if (!player.awaySince || data.gameover) {
      throw refused('notAway', 'Only the seat of somebody who is away can be freed.');
    }
    release(data, player);
  });
