// Plays on from a setup by the real rules. No deck has an order: each card is asked for as it is read.
import { klona } from 'klona/json';
import {
  isSay,
  refuse,
  validateMove,
  type AnyFact,
  type AnyMove,
  type Chance,
  type GameDescriptor,
  type JournalEntry,
  type PlayView,
  type Refusal,
  type Seat,
} from '../games/core';
import { evenly, type Possibility, type Setup } from '../games/core/analysis';
import { silentEffects } from '../games/core/silent-effects';

export type Answer = Possibility['value'];

export interface Step {
  seat: Seat;
  move: AnyMove;
  /** What came up, in order, wherever more than one thing could. */
  answers: Answer[];
}

/** All that a link holds. */
export interface Study {
  setup: Setup;
  steps: Step[];
}

export interface Line extends Study {
  game: GameDescriptor;
  /** By the number of steps made. */
  views: PlayView[];
  journal: JournalEntry[];
}

/** A move has come to a card or a die. */
export interface Question {
  /** The deck that is read, or the queue of chance. */
  kind: string;
  /** Counts from 1, among the move's cards or dice of this kind. */
  number: number;
  options: Possibility[];
  /** What the move has brought so far. */
  facts: AnyFact[];
}

export type StepResult = { line: Line } | { refusal: Refusal } | { question: Question };

/** For the order of a deck, which no line ever reads. */
export const UNSHUFFLED: Chance = {
  shuffle: (_, items) => [...items],
  pick: (_, options) => options[0],
};

/** Stops a move halfway. */
class Unanswered extends Error {
  constructor(readonly question: Question) {
    super();
  }
}

/** `answer` hears every question. One that it does not answer with an option is returned. */
export function playMove(
  line: Line,
  { seat, move: wanted }: Omit<Step, 'answers'>,
  answer: (question: Question) => Answer | undefined,
): StepResult {
  const { game, steps, views, journal } = line;
  const view = views.at(-1)!;
  const verdict = validateMove(game.rules, view, seat, wanted.name, wanted);
  if (verdict.refusal) return verdict;
  const { move } = verdict;
  if (isSay(move)) return { refusal: refuse('unknownMove', { name: move.name }) };

  const facts: AnyFact[] = [];
  const answers: Answer[] = [];
  const asked: Record<string, number> = {};
  function ask(kind: string, options: Possibility[]): Answer {
    asked[kind] = (asked[kind] ?? 0) + 1;
    const question = { kind, number: asked[kind], options, facts };
    const given = answer(question);
    if (!options.some(({ value }) => value === given)) throw new Unanswered(question);
    if (options.length > 1) answers.push(given!);
    return given!;
  }

  const G = klona(game.imagine(view, UNSHUFFLED));
  const pick = <T>(queue: string, options: readonly T[]) =>
    ask(queue, evenly(options as readonly Answer[])) as T;
  try {
    game.rules.apply(G, seat, move, {
      ...silentEffects({ ...UNSHUFFLED, pick }),
      note: (fact) => facts.push(klona(fact)),
      peek(deck, count) {
        for (let index = 0; index < count; index++) {
          const place = game.analysis.hiddenCard(G, deck, index);
          place?.put(ask(deck, place.options) as string);
        }
      },
    });
  } catch (error) {
    if (error instanceof Unanswered) return { question: error.question };
    throw error;
  }
  return {
    line: {
      ...line,
      steps: [...steps, { seat, move, answers }],
      views: [...views, { ...view, ...game.rules.viewFor(G, null) }],
      journal: [...journal, { id: steps.length, seat, move, facts }],
    },
  };
}

function answering({ answers }: Step): (question: Question) => Answer | undefined {
  const left = [...answers];
  return ({ options }) => (options.length === 1 ? options[0].value : left.shift());
}

/** To go on after a question, add its answer to the step and play that again. */
export const playStep = (line: Line, step: Step): StepResult =>
  playMove(line, step, answering(step));

export function pickByChance({ options }: Question, random = Math.random): Answer {
  let left = random();
  return (options.find(({ chance }) => (left -= chance) < 0) ?? options.at(-1)!).value;
}

/** Chance answers whatever `step` leaves open. */
export function playByChance(line: Line, step: Step, random = Math.random) {
  const given = answering(step);
  const result = playMove(line, step, (asked) => given(asked) ?? pickByChance(asked, random));
  return result as Exclude<StepResult, { question: Question }>;
}

/** Plays `steps` as far as they are legal and complete. */
export function followSteps(start: Line, steps: Step[]): Line {
  let line = start;
  for (const step of steps) {
    const result = playStep(line, step);
    if (!('line' in result)) break;
    line = result.line;
  }
  return line;
}

export const goBack = (line: Line, stepsKept: number): Line => ({
  ...line,
  steps: line.steps.slice(0, stepsKept),
  views: line.views.slice(0, stepsKept + 1),
  journal: line.journal.slice(0, stepsKept),
});
