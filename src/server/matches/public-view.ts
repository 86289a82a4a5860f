import type { LobbyAPI } from 'boardgame.io';
import type { OwnSeat, TableInfo } from '../../protocol';
import { codeOf } from '../../table-code';
import { awayLimit, passAt } from '../clocks/absence';
import { dueAtOf, standInAt, toSlowInfo } from '../clocks/waits';
import { handedOverAt, publicRequests } from '../lobby/seat-requests';
import { hostedGame } from './hosted-games';
import { hostOf, isSlow, playersOf, type MatchData, type Player } from './match-data';

// Fields are named one by one, so that nothing new becomes public by accident.

export const publicPlayers = (match: MatchData) =>
  playersOf(match).map(({ id, name, data, isConnected, bot }) => ({
    id,
    name,
    data,
    isConnected,
    bot,
  }));

export function toStockMatch(matchID: string, data: MatchData) {
  const { gameName, setupData, gameover, nextMatchID, unlisted, createdAt, updatedAt } = data;
  const stock = { gameName, setupData, gameover, nextMatchID, unlisted, createdAt, updatedAt };
  const match: LobbyAPI.Match = { ...stock, matchID, players: publicPlayers(data) };
  return { ...match, started: data.started };
}

export function toTableInfo(matchID: string, data: MatchData): TableInfo {
  const { gameName, setupData = {} } = data;
  return {
    matchID,
    code: codeOf(matchID),
    game: gameName,
    seats: playersOf(data).map((player) => ({
      name: player.name ?? null,
      bot: player.bot ?? null,
      connected: Boolean(player.bot ?? player.isConnected),
      standInAt: standInAt(data, player),
      passAt: isSlow(data) ? undefined : passAt(data, player.awaySince),
      keptFor: player.name ? undefined : data.expected?.[player.id]?.name,
      hasDeclined: data.expected?.[player.id]?.hasDeclined,
      leftBy: data.leavers?.[player.id]?.name,
      handedOverAt: handedOverAt(data, player),
    })),
    host: hostOf(data) ?? null,
    removed: data.removed?.map(({ name }) => name!) ?? [],
    seatRequests: publicRequests(data),
    awayMinutes: awayLimit(data) / 60_000,
    slow: isSlow(data) ? toSlowInfo(data) : undefined,
    options: { ...hostedGame(gameName).descriptor.rules.options.parse(setupData) },
    setupData,
    started: data.started ?? false,
    finished: data.gameover !== undefined,
    outcome: data.gameover ?? null,
    unlisted: data.unlisted ?? false,
    hasScreen: data.screenKey !== undefined,
    nextMatchID: data.nextMatchID ?? null,
    groupID: data.groupID,
    createdAt: data.createdAt,
  };
}

export const toOwnSeat = (
  data: MatchData,
  { id, settings = {}, seen, silentSince }: Player,
): OwnSeat => ({
  settings,
  seen,
  passAt: passAt(data, silentSince),
  dueAt: dueAtOf(data, id),
});
