import { useCallback, useEffect, useMemo, useState } from 'react';
import type { JournalEntry, Rules } from '../../../games/core';
import type { HeldSeat, TableInfo } from '../../../protocol';
import { useOnChange, useReducedMotion, type Missed } from '../../../ui';
import { OPENING } from '../../../ui/playback/timeline';
import { fetchPast } from '../../api';
import { useVisible } from '../../parts/useVisible';
import { serverTime } from '../../time';
import { useQuery } from '../../useQuery';
import { missedMoves } from './missed';
import type { SeenLink } from './useSeen';

export interface CatchUp {
  missed?: Missed;
  /** The position at which the player left is on its way. The board opens once it has come. */
  isLoading: boolean;
  onShown(id: number): void;
  skip(): void;
}

interface Following {
  rules: Rules;
  table: TableInfo;
  held: HeldSeat | null;
  /** `null` until the server has sent both the match and what the seat has seen of it. */
  journal: JournalEntry[] | null;
  seen: SeenLink;
}

/** Finds what a player has missed, when they open a table or come back to its tab. */
export function useCatchUp({ rules, table, held, journal, seen }: Following): CatchUp {
  const isVisible = useVisible();
  const isStill = useReducedMotion();
  const [isOpening, setOpening] = useState(true);
  const [absence, setAbsence] = useState<Missed & { isCutShort?: boolean }>();
  // A replay that nobody is watching ends, and what is left of it counts as missed again.
  useOnChange(isVisible, () => setAbsence((old) => old && { ...old, isCutShort: true }));

  const isUnseen = ({ id }: JournalEntry) => id > (seen.move ?? OPENING) && id <= absence!.last;
  const isUnderWay = !!absence && !absence.isCutShort && !!journal?.some(isUnseen);
  if (held && journal && isVisible && !isUnderWay) {
    const found = missedMoves(rules, journal, {
      seat: Number(held.playerID),
      seen: seen.move,
      isOpening,
      now: serverTime(),
      isBot: (seat) => Boolean(table.seats[seat]?.bot),
    });
    if (found) setAbsence(found);
    if (isOpening) setOpening(false);
  }

  const first = isUnderWay && !isStill ? absence.first : null;
  const { value: past } = useQuery(first === null ? null : ['past', first], async () => ({
    first,
    // Without the position there is no replay, but the log still marks what is new.
    view: (await fetchPast(held!, first!).catch(() => null))?.view,
  }));
  const isLoading = first !== null && past?.first !== first;
  const from = first !== null && !isLoading ? past!.view : undefined;
  const missed = useMemo(
    () => absence && { first: absence.first, last: absence.last, from },
    [absence, from],
  );

  const { note } = seen;
  const onShown = useCallback(
    (move: number) => void (isVisible && note({ move: Math.max(move, OPENING) })),
    [isVisible, note],
  );
  // Whoever leaves the waiting room has the whole game to catch up on.
  const isBeforeGame = journal?.length === 0;
  useEffect(() => {
    if (isBeforeGame) onShown(OPENING);
  }, [isBeforeGame, onShown]);

  return { missed, isLoading, onShown, skip: () => note({ move: absence?.last }) };
}
