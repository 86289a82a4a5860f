import type { Server } from 'boardgame.io/server';
import type { Lobby } from '../lobby';
import type { Matches } from '../matches';
import type { Spend } from '../rates';

export type Router = ReturnType<typeof Server>['router'];

/** What routes are built on. */
export interface Services {
  matches: Matches;
  lobby: Lobby;
  spend: Spend;
}
