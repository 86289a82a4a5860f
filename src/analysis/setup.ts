import { findGame } from '../games';
import { viewFor, type AnyView, type GameDescriptor, type PlayView } from '../games/core';
import { startPlay } from '../games/core/advance';
import type { Setup } from '../games/core/analysis';
import type { Diagnostic } from '../games/core/faults';
import { diagnosticOf, RECORD_FORMAT, type RecordFile } from '../records';
import { UNSHUFFLED, type Line } from './line';

export interface Checked {
  /** What makes the position impossible. */
  problems: Diagnostic[];
  /** What looks forgotten, or leaves little to play for. */
  warnings: Diagnostic[];
  /** With no steps yet. It is `null` while there are problems. */
  line: Line | null;
}

export const blankSetup = (game: string): Setup => findGame(game)!.analysis.blank();

/** It is `null` in a step that no record can start in, and if `view` hides part of a hand. */
export const setupOf = (game: GameDescriptor, view: AnyView): Setup | null =>
  game.analysis.setupOf(view);

/** The file that `cordon analyze` reads as this position. */
export const recordOf = ({ game, rules, position }: Setup): RecordFile => ({
  format: RECORD_FORMAT,
  game,
  rules,
  position: { fillUnseen: true, ...position },
  chance: {},
  moves: [],
});

export function checkSetup(setup: Setup): Checked {
  const game = findGame(setup.game)!;
  const { analysis, rules } = game;
  const parsed = analysis.start(UNSHUFFLED).safeParse(setup, { reportInput: true });
  if (!parsed.success) {
    const problems = parsed.error.issues.map((issue) => diagnosticOf(issue));
    return { problems, warnings: [], line: null };
  }
  const view = viewFor(rules, startPlay(parsed.data, {}), null) as PlayView;
  return {
    problems: [],
    warnings: [...analysis.omissions(view), ...(analysis.shortDecks?.(view) ?? [])],
    line: { game, setup, steps: [], views: [view], journal: [] },
  };
}
