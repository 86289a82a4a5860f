import { useMemo, useState } from 'react';
import { followSteps, goBack, type Line, type Step } from '../../analysis';
import { moveWith, waitingFor, type PlayView } from '../../games/core';
import type { HotSeatPolicy } from '../../ui';
import { boardAddress, useAddress } from './address';
import { arriveAt, playOn, type Asked, type Lines } from './lines';

function readLines(line: Line): Lines {
  const wanted = Number(new URLSearchParams(location.search).get('at') ?? NaN);
  const at = wanted in line.views ? wanted : line.steps.length;
  return { line, at, others: history.state?.others ?? [] };
}

/** The lines of an analysis, and the ways along them. The address follows. */
export function useLines(opened: Line, policy: HotSeatPolicy | null) {
  const [lines, setLines] = useState(() => readLines(opened));
  const [asked, setAsked] = useState<Asked>();
  const { line, at, others } = lines;
  const here = useMemo(() => goBack(line, at), [line, at]);
  const address = useMemo(() => boardAddress(line, at), [line, at]);
  useAddress(
    address,
    useMemo(() => ({ others }), [others]),
  );

  function automaticStep(view: PlayView) {
    const { rules } = line.game;
    const seat = waitingFor(rules, view).find((each) =>
      policy?.passesAutomatically(view, each, {}),
    );
    return seat === undefined ? undefined : { seat, move: moveWith(rules, 'passes')!, answers: [] };
  }

  return {
    ...lines,
    /** The line up to the position on show. */
    here,
    address,
    asked,
    play(steps: Step[], byChance = false) {
      const outcome = playOn(here, steps, { automaticStep, byChance });
      setLines(arriveAt(lines, outcome.line));
      setAsked(outcome.asked);
      return outcome.refusal ?? null;
    },
    dropQuestion: () => setAsked(undefined),
    seek: (to: number) => setLines({ ...lines, at: to }),
    follow: (steps: Step[]) => setLines(arriveAt(lines, followSteps(goBack(line, 0), steps))),
  };
}

export type LinesState = ReturnType<typeof useLines>;
