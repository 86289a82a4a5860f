import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { BoardProps } from '../../../ui';
import type { Seat } from '../../core';
import type { Pandemic } from '../rules';
import { fateOf, splitAtTeammate, type Moves, type Remainder } from './logic/itinerary';

/** Plays moves in order, waiting wherever a teammate has something to decide. */
export function usePlay({ view, seat, journal, play }: BoardProps<Pandemic>) {
  const inFlight = useRef(false);
  const remainder = useRef<(Remainder & { seat: Seat }) | null>(null);
  const [answers, setAnswers] = useState(0);

  async function send(...moves: Moves) {
    // A click that comes before the answer was aimed at a position that is about to change.
    if (inFlight.current) return;
    inFlight.current = true;
    remainder.current = null;
    const [now, later] = splitAtTeammate(seat!, moves);
    const since = journal.at(-1)?.id ?? -1;
    const refusal = await play(...now);
    inFlight.current = false;
    if (!refusal && later.length > 0) remainder.current = { moves: later, since, seat: seat! };
    setAnswers((count) => count + 1);
  }

  const resume = useEffectEvent(() => {
    const rest = remainder.current;
    // On a shared device, the teammate may hold it meanwhile.
    if (!rest || rest.seat !== seat) return;
    const fate = fateOf(rest, view, seat, journal);
    if (fate === 'drop') remainder.current = null;
    if (fate === 'play') void send(...rest.moves);
  });
  useEffect(() => resume(), [journal, answers, seat]);

  return send;
}
