import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { ShellState } from '../../../ui/shell';
import type { Seat } from '../../core';
import type { Pandemic } from '../rules';
import { fateOf, splitAtTeammate, type Moves, type Remainder } from './logic/itinerary';

/** Returns a function that sends moves in order, and waits wherever a teammate must decide. */
export function useItinerary({ view, viewer: seat, journal, send }: ShellState<Pandemic>) {
  const inFlight = useRef(false);
  const remainder = useRef<(Remainder & { seat: Seat }) | null>(null);
  const [answers, setAnswers] = useState(0);

  async function sendInOrder(...moves: Moves) {
    // A click that comes before the answer was aimed at a position that is about to change.
    if (inFlight.current) return;
    inFlight.current = true;
    remainder.current = null;
    const [now, later] = splitAtTeammate(seat!, moves);
    const since = journal.at(-1)?.id ?? -1;
    const refusal = await send(...now);
    inFlight.current = false;
    if (!refusal && later.length > 0) remainder.current = { moves: later, since, seat: seat! };
    setAnswers((count) => count + 1);
  }

  const resume = useEffectEvent(() => {
    const rest = remainder.current;
    // On a shared device, the teammate may be the viewer meanwhile.
    if (!rest || rest.seat !== seat) return;
    const fate = fateOf(rest, view, seat, journal);
    if (fate === 'drop') remainder.current = null;
    if (fate === 'play') void sendInOrder(...rest.moves);
  });
  useEffect(() => resume(), [journal, answers, seat]);

  return sendInOrder;
}
