import type { Server } from 'boardgame.io/server';
import type { RateLimit } from '../limits/rates';
import type { Lobby } from '../lobby/lobby';
import type { QuickMatch } from '../lobby/quick-match';
import type { Seating } from '../lobby/seating';
import type { Matches } from '../matches/matches';
import type { LiveLists } from './live-lists';

export type Router = ReturnType<typeof Server>['router'];

/** What routes are built on. */
export interface Services {
  matches: Matches;
  lobby: Lobby;
  seating: Seating;
  quickMatch: QuickMatch;
  lists: LiveLists;
  rateLimit: RateLimit;
  proxies: number;
}
