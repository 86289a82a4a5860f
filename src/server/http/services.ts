import type { Server } from 'boardgame.io/server';
import type { Logger } from 'pino';
import type { AbsenceTimers } from '../clocks/absence-timers';
import type { Groups } from '../groups/groups';
import type { RateLimit } from '../limits/rates';
import type { Matches } from '../matches/matches';
import type { Metrics } from '../monitoring/metrics';
import type { NoticeSender } from '../notices/sender';
import type { People } from '../people/people';
import type { LiveLists } from './live-lists';
import type { Origins } from './origins';

export type Router = ReturnType<typeof Server>['router'];

/** What routes and middleware are built on. */
export interface Services {
  matches: Matches;
  people: People;
  groups: Groups;
  notices: NoticeSender;
  absenceTimers: AbsenceTimers;
  lists: LiveLists;
  origins: Origins;
  rateLimit: RateLimit;
  proxies: number;
  metrics: Metrics;
  log: Logger;
}
