import type { LobbyAPI } from 'boardgame.io';
import type { Table } from '../protocol';
import { hostedGame } from './catalog';
import { playersOf, standInAt, type MatchData } from './match-data';

export const publicPlayers = (data: MatchData) =>
  playersOf(data).map(({ credentials, awaySince, ...player }) => player);

export const toStockMatch = (matchID: string, data: MatchData): LobbyAPI.Match => ({
  ...data,
  matchID,
  players: publicPlayers(data),
});

export function toTable(matchID: string, data: MatchData): Table {
  const { gameName, setupData = {} } = data;
  return {
    matchID,
    game: gameName,
    seats: playersOf(data).map((player) => ({
      name: player.name ?? null,
      bot: player.bot ?? null,
      connected: Boolean(player.bot ?? player.isConnected),
      standInAt: standInAt(player),
    })),
    options: { ...hostedGame(gameName).descriptor.rules.options.parse(setupData) },
    setupData,
    started: data.started ?? false,
    finished: data.gameover !== undefined,
    outcome: data.gameover ?? null,
    unlisted: data.unlisted ?? false,
    nextMatchID: data.nextMatchID ?? null,
    createdAt: data.createdAt,
  };
}
