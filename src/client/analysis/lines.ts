// Playing on from a position, and keeping the lines that were tried.
import { playByChance, playStep, type Line, type Question, type Step } from '../../analysis';
import type { PlayView, Refusal } from '../../games/core';

/** A step that waits to be told what came up, and the steps that were to follow it. */
export interface Asked {
  step: Step;
  question: Question;
  rest: Step[];
}

interface Playing {
  /** The step to make unasked, such as a pass that is not worth stopping for. */
  automaticStep(view: PlayView): Step | undefined;
  byChance?: boolean;
}

/** Makes `steps` in order, up to the first that is refused or has a question. */
export function playOn(
  line: Line,
  steps: Step[],
  playing: Playing,
): { line: Line; asked?: Asked; refusal?: Refusal } {
  const [step = playing.automaticStep(line.views.at(-1)!), ...rest] = steps;
  if (!step) return { line };
  const outcome = (playing.byChance ? playByChance : playStep)(line, step);
  if ('line' in outcome) return playOn(outcome.line, rest, playing);
  if ('refusal' in outcome) return { line, refusal: outcome.refusal };
  return { line, asked: { step, question: outcome.question, rest } };
}

/** The line on show, how many of its steps have been made, and the lines that were left for it. */
export interface Lines {
  line: Line;
  at: number;
  others: Step[][];
}

const MOST_OTHERS = 8;

/** The number of steps with which both lines begin. */
export function sharedSteps(a: Step[], b: Step[]): number {
  const index = a.findIndex((step, at) => JSON.stringify(step) !== JSON.stringify(b[at]));
  return index === -1 ? a.length : index;
}

const leadsTo = (start: Step[], whole: Step[]) => sharedSteps(start, whole) === start.length;

/** Goes to the end of `next`. A line that this leaves is kept among the others. */
export function arriveAt({ line, others }: Lines, next: Line): Lines {
  const at = next.steps.length;
  if (leadsTo(next.steps, line.steps)) return { line, at, others };
  const left = [line.steps, ...others].filter((steps) => !leadsTo(steps, next.steps));
  return { line: next, at, others: left.slice(0, MOST_OTHERS) };
}
