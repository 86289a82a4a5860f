import { dequal } from 'dequal/lite';
import { useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { hasTrait, isSay, isUndo, refuse, whyRefused } from '../../games/core';
import type { GameTypes, JournalEntry, MatchMove, Refusal, Words } from '../../games/core';
import type { BoardProps } from '../board';
import { OPENING } from '../playback/timeline';
import type { Plan } from '../team/plans';
import { toastFailure } from '../Toasts';
import { useOnChange } from '../useOnChange';
import { sketchStep, type SketchedGame, type SketchStep } from './sketch';

type Real<T extends GameTypes> = Pick<BoardProps<T>, 'view' | 'journal'>;

export interface OpenSketch<T extends GameTypes = GameTypes> {
  /** The match as it stood when the sketch was begun. */
  start: Real<T>;
  steps: (SketchStep<T> & JournalEntry<T>)[];
  isComparing: boolean;
}

/** What is to be played for real once a sketch is closed, if anything. */
export interface Closing<T extends GameTypes = GameTypes> {
  plan: Plan<T>;
  cause: 'player' | 'overtaken';
}

export interface WhatIfState<T extends GameTypes = GameTypes> {
  sketch: OpenSketch<T> | null;
  /** How the last sketch was closed. */
  closing: Closing<T> | null;
  open(): void;
  setComparing(isComparing: boolean): void;
  close(plan?: Plan<T>): void;
}

const NO_PLAN = { moves: [] };
const ENDED = refuse('ended');
const UNKNOWABLE = refuse('unknowable');

/** The board's props with a sketch in place of the match. The talk stays the real one. */
function useSketchedProps<T extends GameTypes>(props: BoardProps<T>, sketch: OpenSketch<T> | null) {
  const { seat, view } = props;
  const { start, steps } = sketch ?? {};
  return useMemo(() => {
    if (!start || !steps) return null;
    const { opening, talk } = view;
    const undoableBy = steps.length > 0 ? seat : null;
    return {
      view: { ...start.view, ...steps.at(-1)?.view, opening, talk, undoableBy },
      journal: [...start.journal, ...steps],
      // Without settings, the board makes no move by itself.
      settings: undefined,
    };
  }, [start, steps, seat, view]);
}

/** Lets a player try out a turn. While a sketch is open, `boardProps` show it and play on it. */
export function useWhatIf<T extends GameTypes>(
  game: SketchedGame<T>,
  props: BoardProps<T>,
  words: Words<T>,
): { whatIf: WhatIfState<T>; boardProps: BoardProps<T> } {
  const { rules } = game;
  const { view, journal, seat } = props;
  const { t } = useTranslation('what-if');
  const [sketch, setSketch] = useState<OpenSketch<T> | null>(null);
  const [closing, setClosing] = useState<Closing<T> | null>(null);
  const sketched = useSketchedProps(props, sketch);
  const stepsMade = useRef(0);

  function close(plan: Plan<T> = NO_PLAN, cause: Closing['cause'] = 'player') {
    setSketch(null);
    setClosing({ plan, cause });
  }
  const isTalk = (move: MatchMove<T>) => isSay(move) || hasTrait(rules, move, 'aside');
  const lastMove = journal.findLast(({ move }) => !isTalk(move));
  useOnChange(`${seat} after ${lastMove?.id}`, () => sketch && close(NO_PLAN, 'overtaken'));

  /** The playback needs ids that only rise, and that stay below the next real move's. */
  const nextId = ({ journal }: Real<T>) =>
    (journal.at(-1)?.id ?? OPENING) + 1 - 1 / (++stepsMade.current + 1);

  function extend(open: OpenSketch<T>, move: MatchMove<T>): OpenSketch<T> | Refusal {
    const { start, steps } = open;
    if (isUndo(move)) return { ...open, steps: steps.slice(0, -1) };
    const last = steps.at(-1);
    if (last?.end) return dequal(last.move, move) ? { ...open, isComparing: true } : ENDED;
    const position = { ...start.view, ...last?.view };
    const refusal = whyRefused(rules, position, seat!, move);
    if (refusal) return refusal;
    const step = sketchStep(game, position, seat!, move);
    if (!step) return UNKNOWABLE;
    const entry = { ...step, seat: seat!, id: nextId(start) };
    return { start, steps: [...steps, entry], isComparing: Boolean(step.end) };
  }

  async function play(...moves: MatchMove<T>[]) {
    if (moves.length === 0) return null;
    if (!sketch || moves.every(isTalk)) return props.play(...moves);
    let extended = sketch;
    for (const move of moves) {
      const result = extend(extended, move);
      if ('code' in result) {
        const isOwn = result === ENDED || result === UNKNOWABLE;
        toastFailure(isOwn ? t(`refusal.${result.code}`) : words.refusal(result));
        return result;
      }
      extended = result;
      setSketch(extended);
    }
    toastFailure(null);
    return null;
  }

  return {
    boardProps: { ...props, ...sketched, play },
    whatIf: {
      sketch,
      closing,
      open: () => setSketch({ start: { view, journal }, steps: [], isComparing: false }),
      setComparing: (isComparing) => setSketch((open) => open && { ...open, isComparing }),
      close,
    },
  };
}
