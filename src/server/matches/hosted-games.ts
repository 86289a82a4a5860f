import type { Game, State } from 'boardgame.io';
import { CreateGameReducer, getFilterPlayerView, ProcessGameConfig } from 'boardgame.io/internal';
import { GAMES } from '../../games';
import {
  createGame,
  type GameDescriptor,
  type MatchState,
  type Translator,
} from '../../games/core';
import { englishTranslator } from '../../games/core/english';
import { refused } from '../refused';

export type StoredState = State<MatchState>;

/** A game with everything that the server builds for it once. */
export interface HostedGame {
  name: string;
  descriptor: GameDescriptor;
  game: Game;
  reduce: ReturnType<typeof CreateGameReducer>;
  filterFor: ReturnType<typeof getFilterPlayerView>;
  translator: Translator;
}

/** boardgame.io captures a stack trace for every change of stage or turn, in case one fails. */
function withoutStackTraces(reduce: HostedGame['reduce']): HostedGame['reduce'] {
  return (state, action) => {
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    try {
      return reduce(state, action);
    } catch {
      // The same move fails again below, with a trace for the log.
    } finally {
      Error.stackTraceLimit = stackTraceLimit;
    }
    return reduce(state, action);
  };
}

export const HOSTED_GAMES = GAMES.map((descriptor): HostedGame => {
  const game = ProcessGameConfig(createGame(descriptor.rules));
  return {
    name: descriptor.rules.name,
    descriptor,
    game,
    reduce: withoutStackTraces(CreateGameReducer({ game })),
    filterFor: getFilterPlayerView(game),
    translator: englishTranslator(descriptor),
  };
});

export function hostedGame(name: string): HostedGame {
  const hosted = HOSTED_GAMES.find((game) => game.name === name);
  if (hosted) return hosted;
  const names = HOSTED_GAMES.map((game) => game.name).join(', ');
  throw refused('noSuchGame', `There is no such game here. The games are: ${names}.`);
}
