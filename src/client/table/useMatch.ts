import type { LogEntry } from 'boardgame.io';
import { useCallback, useEffect, useRef, useState } from 'react';
import type { AnyMove, MatchView, Rules } from '../../games/core';
import type { Table } from '../../protocol';
import { forgetSeat, type HeldSeat } from '../memory';
import { isGone, UNREACHABLE } from '../problems';
import { connect, type Connection } from './connection';

interface MatchState {
  table: Table;
  /** `null` until the server has sent the first state. */
  G: MatchView | null;
  log: LogEntry[];
  isOnline: boolean;
  isClosed: boolean;
}

/** The live state of a table, as the holder of a seat or a spectator sees it. */
export function useMatch(rules: Rules, firstKnown: Table, held: HeldSeat | null) {
  const [state, setState] = useState<MatchState>({
    table: firstKnown,
    G: null,
    log: [],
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
      state: (G, log) => update({ G, log }),
      table: (table) => update({ table }),
      online: (isOnline) => update({ isOnline }),
      turnedAway(problem) {
        update({ isClosed: isGone(problem) });
        forgetSeat(matchID);
      },
    });
    return connection.current.close;
  }, [rules, matchID, playerID, credentials]);

  const send = useCallback(
    (moves: AnyMove[]) => connection.current?.send(moves) ?? Promise.resolve(UNREACHABLE),
    [],
  );
  return { ...state, send };
}
