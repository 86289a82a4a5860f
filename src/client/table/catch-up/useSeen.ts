import { dequal } from 'dequal/lite';
import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { HeldSeat, OwnSeat, Seen, TableInfo } from '../../../protocol';
import { furthest } from '../../../seen';
import { sessionStore } from '../../../ui/storage';
import { reportSeen } from '../../api';

/** Each report is a write, so a live table's many moves share one. In milliseconds. */
const REPORT_DELAY = { slow: 1000, live: 10_000 };

export interface SeenLink extends Seen {
  note(seen: Seen): void;
}

/** The tab has its own copy, since a reload can overtake the report, and a spectator makes none. */
const keyOf = (matchID: string) => `cordon.v1.seen.${matchID}`;
const readMarks = (matchID: string): Seen => JSON.parse(sessionStore.read(keyOf(matchID)) ?? '{}');

/** How far this person has followed the moves and the chat, on any of their devices. */
export function useSeen(table: TableInfo, held: HeldSeat | null, own: OwnSeat | null): SeenLink {
  const { matchID } = table;
  const [here, setHere] = useState(() => readMarks(matchID));
  const note = useCallback(
    (seen: Seen) => {
      const marks = furthest(readMarks(matchID), seen);
      sessionStore.write(keyOf(matchID), JSON.stringify(marks));
      setHere((old) => (dequal(old, marks) ? old : marks));
    },
    [matchID],
  );

  const reported = useRef<Seen>(undefined);
  const report = useEffectEvent(() => {
    const known = furthest(own?.seen, reported.current);
    const marks = furthest(known, readMarks(matchID));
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

  return { ...furthest(own?.seen, here), note };
}
