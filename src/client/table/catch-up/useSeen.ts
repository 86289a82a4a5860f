import { dequal } from 'dequal/lite';
import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Seen } from '../../../catch-up-protocol';
import type { HeldSeat, OwnSeat, TableInfo } from '../../../protocol';
import { furthest } from '../../../seen';
import { sessionStore } from '../../../ui/storage';
import { reportSeen } from '../../api';

/** Each report is a write, so a live table's many moves share one. In milliseconds. */
const REPORT_DELAY = { slow: 1000, live: 10_000 };

export interface SeenLink extends Seen {
  note(seen: Seen): void;
}

/**
 * The tab has its own copy, since a reload can overtake the report, and a spectator makes none. It
 * is kept by seat: a tab may watch before its seat comes back, or pass to another player.
 */
const keyOf = (matchID: string, held?: HeldSeat | null) =>
  `cordon.v1.seen.${matchID}.${held?.credentials.slice(0, 8) ?? 'watching'}`;
const readMarks = (key: string): Seen => JSON.parse(sessionStore.read(key) ?? '{}');

/** How far this person has followed the moves and the chat, on any of their devices. */
export function useSeen(table: TableInfo, held: HeldSeat | null, own: OwnSeat | null): SeenLink {
  const key = keyOf(table.matchID, held);
  const [here, setHere] = useState(() => readMarks(key));
  /** Counts only for a spectator who takes a seat, which has no marks yet. */
  const [watched] = useState(() => readMarks(keyOf(table.matchID)));
  const note = useCallback(
    (seen: Seen) => {
      const marks = furthest(readMarks(key), seen);
      sessionStore.write(key, JSON.stringify(marks));
      setHere((old) => (dequal(old, marks) ? old : marks));
    },
    [key],
  );

  const reported = useRef<Seen>(undefined);
  const report = useEffectEvent(() => {
    const known = furthest(own?.seen, reported.current);
    const marks = furthest(known, readMarks(key));
    if (!held || !own || dequal(marks, known)) return;
    reported.current = marks;
    reportSeen(held, marks).catch(() => (reported.current = undefined));
  });
  const delay = table.slow ? REPORT_DELAY.slow : REPORT_DELAY.live;
  useEffect(() => {
    const onLeave = () => report();
    const timer = setInterval(onLeave, delay);
    document.addEventListener('visibilitychange', onLeave);
    addEventListener('pagehide', onLeave);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', onLeave);
      removeEventListener('pagehide', onLeave);
      onLeave();
    };
  }, [delay]);

  return { ...furthest(own?.seen ?? watched, here), note };
}
