import type { LogEntry } from 'boardgame.io';
import i18next from 'i18next';
import { useCallback, useEffect, useRef, useState } from 'react';
import type { AnyMove, MatchView, Rules } from '../../games/core';
import type { ChatHistory, HeldSeat, OwnSeat, TableInfo } from '../../protocol';
import { toast } from '../../ui';
import { UNREACHABLE } from '../problems';
import { checkSeat } from '../seat-sync';
import { connect, type Connection } from './connection';

interface MatchState {
  table: TableInfo;
  /** `null` until the server has sent the first state. */
  G: MatchView | null;
  log: LogEntry[];
  stateID: number;
  /** The `playerID` that `G` was sent to. It lags for a moment when the host moves the seat. */
  viewer?: string;
  /** `null` for a spectator, and until the server has sent it. */
  own: OwnSeat | null;
  chat: ChatHistory;
  isOnline: boolean;
  isClosed: boolean;
}

/** The live state of a table, as the holder of a seat or a spectator sees it. */
export function useMatch(rules: Rules, firstKnown: TableInfo, held: HeldSeat | null) {
  const [state, setState] = useState<MatchState>({
    table: firstKnown,
    G: null,
    log: [],
    stateID: 0,
    own: null,
    chat: { lines: [], you: null },
    isOnline: true,
    isClosed: false,
  });
  const connection = useRef<Connection>(null);
  const { matchID } = firstKnown;
  const { playerID, credentials } = held ?? {};

  useEffect(() => {
    const update = (change: Partial<MatchState>) => setState((old) => ({ ...old, ...change }));
    const proof = playerID && credentials ? { playerID, credentials } : null;
    connection.current = connect(rules, matchID, proof, {
      state: (G, log, stateID) => update({ G, log, stateID, viewer: playerID }),
      table: (table) => update({ table }),
      seat: (own) => update({ own }),
      chat: (chat) => update({ chat }),
      online: (isOnline) => update({ isOnline }),
      async rejected() {
        if (!credentials) return update({ isClosed: true });
        const now = await checkSeat({ matchID, credentials });
        if (!now.table) update({ isClosed: true });
        // The seat was moved away and back again, so reconnecting is enough.
        else if (now.playerID === playerID) throw new Error('The seat is still ours.');
        else if (now.playerID === null && !now.mayReturn && location.pathname.endsWith(matchID)) {
          toast(i18next.t(now.removedAs === undefined ? 'seats.lost' : 'seats.removed'));
        }
      },
    });
    return connection.current.close;
  }, [rules, matchID, playerID, credentials]);

  const send = useCallback(
    (moves: AnyMove[]) => connection.current?.send(moves) ?? Promise.resolve(UNREACHABLE),
    [],
  );
  const sendUnasked = (move: AnyMove) =>
    connection.current?.sendAt(state.stateID, move) ?? Promise.resolve(UNREACHABLE);
  const say = (text: string) => connection.current?.say(text) ?? Promise.resolve(UNREACHABLE);
  return { ...state, chat: { ...state.chat, matchID, say: held && say }, send, sendUnasked };
}
