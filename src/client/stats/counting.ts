import { useEffect } from 'react';
import { isDraft } from '../../games/core/state';
import type { MatchView, Seat } from '../../games/core';
import type { SeatStanding } from '../../protocol';
import type { GameUi } from '../../ui';
import { finishAttempt } from '../daily/attempts';
import { scoreOf } from '../daily/score';
import { findGameUi } from '../games';
import { addOnsIn, difficultyOf } from '../parts/settings';
import { countGame } from './tallies';

export interface PlayedGame {
  /** The match's id, or the save's. */
  id: string;
  game: GameUi;
  setupData?: object;
  view: MatchView;
  /** The seats that people play on this device. With none, the game does not count. */
  seats: Seat[];
  /** The date of the daily challenge that this game is. */
  daily?: string;
}

/** What tells one way of playing `game` from another, besides the roles. */
function variantOf(game: GameUi, setupData: object = {}) {
  const field = difficultyOf(game);
  const difficulty = String(Reflect.get(setupData, field.key) ?? field.default);
  return { game: game.name, difficulty, addOns: addOnsIn(game, setupData) };
}

export function countIfFinished({ id, game, setupData, view, seats, daily }: PlayedGame): void {
  if (isDraft(view) || !view.result || seats.length === 0) return;
  // A second try at a daily challenge is played with the deal known.
  if (daily && !finishAttempt({ date: daily, game: game.name, id }, scoreOf(game, view))) return;
  const roles = seats.map((seat) => view.players[seat].role);
  countGame({ id, ...variantOf(game, setupData), roles, won: view.result.won });
}

/** Counts a game once, as soon as it is over. `null` is for a game that should not count. */
export function useCountedGame(played: PlayedGame | null): void {
  useEffect(() => {
    if (played) countIfFinished(played);
  }, [played]);
}

/** Counts an online game that ended while this browser did not have it open. */
export function countStanding({ matchID: id, table, role }: SeatStanding): void {
  const game = table && findGameUi(table.game);
  if (!game || !table.outcome || !role) return;
  countGame({ id, ...variantOf(game, table.options), roles: [role], won: table.outcome.won });
}
