import type { Server } from 'boardgame.io/server';
import type { Lobby } from '../lobby';
import type { Matches } from '../matches';
import type { QuickMatch } from '../quick-match';
import type { Spend } from '../rates';
import type { Seating } from '../seating';
import type { LiveLists } from './live-lists';

export type Router = ReturnType<typeof Server>['router'];

/** What routes are built on. */
export interface Services {
  matches: Matches;
  lobby: Lobby;
  seating: Seating;
  quickMatch: QuickMatch;
  lists: LiveLists;
  spend: Spend;
  proxies: number;
}
