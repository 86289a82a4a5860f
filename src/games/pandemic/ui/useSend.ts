import { useEffect, useEffectEvent, useRef } from 'react';
import type { BoardProps } from '../../../ui';
import type { MatchMove } from '../../core';
import type { Pandemic } from '../rules';
import { answerSince, splitAtConsent } from './logic/itinerary';

type Moves = MatchMove<Pandemic>[];

/** Plays moves in order. Where one needs consent, the rest wait for a yes and are dropped on a no. */
export function useSend({ view, seat, journal, play }: BoardProps<Pandemic>) {
  const waiting = useRef<{ moves: Moves; since: number } | null>(null);

  async function send(moves: Moves) {
    const [now, later] = splitAtConsent(view, seat!, moves);
    const held = { moves: later, since: journal.at(-1)?.id ?? -1 };
    if (later.length > 0) waiting.current = held;
    if ((await play(...now)) && waiting.current === held) waiting.current = null;
  }

  const resume = useEffectEvent(() => {
    const held = waiting.current;
    const answer = held && answerSince(journal, held.since);
    if (!answer) return;
    waiting.current = null;
    if (answer === 'accept' && view.step === 'actions') void send(held.moves);
  });
  useEffect(() => resume(), [journal]);

  // A double click must not make a move twice.
  const inFlight = useRef(false);
  return (...moves: Moves) => {
    if (inFlight.current) return;
    inFlight.current = true;
    void send(moves).finally(() => (inFlight.current = false));
  };
}
