// What a game gives the analysis board. See docs/analysis.md.
import { createContext, use, type ComponentType, type ReactNode } from 'react';
import type { AnyView, Seat, Translator, Words } from '../../games/core';
import type { TableChoices } from '../game-ui';

/** What every game's setup has. A setup is a position that may yet be impossible. */
export interface AnySetup {
  game: string;
  rules: object;
  position: { players: { role: string }[]; current: Seat };
}

/** What every step of the editor reads. */
export interface Editing<S extends AnySetup = AnySetup, W = Words> extends Translator {
  setup: S;
  /** `null` while the setup is impossible. */
  view: AnyView | null;
  words: W;
  tokenOf(seat: Seat, size: number): ReactNode;
  /** `change` works on a copy, and can be undone. */
  edit(change: (position: S['position']) => void): void;
}

export const EditingContext = createContext<Editing | null>(null);

export const useEditing = <S extends AnySetup = AnySetup, W = Words>() =>
  use(EditingContext) as unknown as Editing<S, W>;

export interface SetupStep {
  /** Its title is `step.<name>` in `<game>/analysis`. */
  name: string;
  /** Matches the fields whose problems are mended in this step. */
  fields: RegExp;
  Body: ComponentType;
}

export type Answer = string | number;

export interface AnswersProps<W = Words> {
  kind: string;
  /** All that can come up. */
  options: Answer[];
  words: W;
  onAnswer(answer: Answer): void;
}

/** The words are in `<game>/analysis`, where `question.<kind>` asks what came up. */
export interface AnalysisUi<S extends AnySetup = AnySetup, W = Words> {
  rolesOf(setup: S): readonly string[];
  /** The setup with other options or another number of players, less what these rule out. */
  withTable(setup: S, choices: TableChoices): S;
  /** These follow the step that every game has, for the options and the roles. */
  steps: SetupStep[];
  /** Buttons for the cards or dice that can come up. */
  Answers(props: AnswersProps<W>): ReactNode;
}
