// The version of a stored match's `G` and facts. See `GameDescriptor.upgrades`.
import type { LogEntry, State } from 'boardgame.io';
import { findGame } from '../../games';
import { upgradeFacts, upgradeG, type Upgrade } from '../../games/core/upgrade';
import { Refused } from '../refused';

export interface Versioned {
  game: string;
  version: number;
}

/** The code is `serverError` because that makes a client try again, perhaps on a newer server. */
export class UnreadableMatch extends Refused {
  constructor(message: string) {
    super({ code: 'serverError', message }, 500);
  }
}

/** 0 for a game that only a later version of Cordon has. */
export const currentVersion = (game: string): number => (findGame(game)?.upgrades.length ?? -1) + 1;

export const isLater = ({ game, version }: Versioned): boolean => version > currentVersion(game);

export function refuseIfLater(stored: Versioned): void {
  if (!isLater(stored)) return;
  throw new UnreadableMatch('This match was stored by a later version of Cordon than this one.');
}

function upgradesFrom(stored: Versioned): Upgrade[] {
  refuseIfLater(stored);
  return findGame(stored.game)!.upgrades.slice(stored.version - 1);
}

export function upgradeState(stored: Versioned, state: State): State {
  return { ...state, G: upgradesFrom(stored).reduce((G, step) => upgradeG(step, G), state.G) };
}

/** Changes `entries` in place. */
export function upgradeEntries(stored: Versioned, entries: LogEntry[]): LogEntry[] {
  for (const step of upgradesFrom(stored)) {
    for (const { metadata } of entries) {
      if (metadata?.facts) metadata.facts = upgradeFacts(step, metadata.facts);
    }
  }
  return entries;
}

export const readEntries = (row: Versioned & { entries: string }): LogEntry[] =>
  upgradeEntries(row, JSON.parse(row.entries));
