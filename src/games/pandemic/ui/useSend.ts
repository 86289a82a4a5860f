import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { BoardProps } from '../../../ui';
import type { Pandemic } from '../rules';
import { fateOf, splitAtTeammate, type Moves, type Remainder } from './logic/itinerary';

/** Plays moves in order, waiting wherever a teammate has something to decide. */
export function useSend({ view, seat, journal, play }: BoardProps<Pandemic>) {
  const inFlight = useRef(false);
  const remainder = useRef<Remainder | null>(null);
  const [answers, setAnswers] = useState(0);

  async function send(...moves: Moves) {
    // A double click must not make a move twice.
    if (inFlight.current) return;
    inFlight.current = true;
    remainder.current = null;
    const [now, later] = splitAtTeammate(seat!, moves);
    const since = journal.at(-1)?.id ?? -1;
    const refusal = await play(...now);
    inFlight.current = false;
    if (!refusal && later.length > 0) remainder.current = { moves: later, since };
    setAnswers((count) => count + 1);
  }

  const resume = useEffectEvent(() => {
    const rest = remainder.current;
    if (!rest) return;
    const fate = fateOf(rest, view, seat!, journal);
    if (fate === 'drop') remainder.current = null;
    if (fate === 'play') void send(...rest.moves);
  });
  useEffect(() => resume(), [journal, answers]);

  return send;
}
