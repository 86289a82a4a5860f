import { isDeepStrictEqual } from 'node:util';
import type { LogEntry, State } from 'boardgame.io';
import { hostedGame } from '../matches/hosted-games';
import { UnreadableMatch } from '../storage/versions';

const outcomeOf = ({ turn, metadata }: LogEntry) =>
  JSON.parse(JSON.stringify({ turn, facts: metadata?.facts }));

/**
 * Every move is stored with its state, but an older database may have a snapshot that lacks the
 * last few. This makes those moves again, and throws unless each does what its log entry says.
 */
export function catchUp(game: string, snapshot: State, laterEntries: LogEntry[]): State {
  const { reduce } = hostedGame(game);
  let state = snapshot;
  for (const entry of laterEntries.filter(({ action }) => action.type === 'MAKE_MOVE')) {
    const { deltalog: [replayed] = [], ...next } = reduce(state, entry.action);
    const wasMade = next._stateID === entry._stateID + 1;
    if (!wasMade || !isDeepStrictEqual(outcomeOf(replayed), outcomeOf(entry))) {
      const message = 'This version of Cordon would play this match’s last moves differently.';
      throw new UnreadableMatch(message);
    }
    state = next;
  }
  return state;
}
