import type { ReactNode } from 'react';
import type { GameTypes, Seat, Translator, Words } from '../../games/core';
import type { Presentation } from '../board';
import type { SceneRules } from '../playback/scene';
import type { Cue } from '../sound/cues';
import type { TeamDefinition } from '../team/definition';
import type { SketchRules } from '../what-if/sketch';
import type { Tone } from './Log';

/** What the shell needs to know of one game. */
export interface BoardDefinition<
  T extends GameTypes = GameTypes,
  W extends Words<T> = Words<T>,
> extends SceneRules<T> {
  /** The words may depend on the match's options, but on nothing else in `view`. */
  words(translator: Translator, view: T['view']): W;

  /** Milliseconds for which the playback stays on a fact. */
  durationOf(fact: T['fact'], viewer: Seat | null): number;
  /** Whether the controls wait until the playback has shown this fact. */
  isNews(fact: T['fact'], viewer: Seat | null): boolean;
  /** Whether facts are also played back while the list takes the map's place. */
  animatesList: boolean;

  /** A fact's sound. The shell itself sounds the start of the viewer's turn. */
  cueOf(fact: T['fact'], presentation: Presentation | undefined): Cue | undefined;
  /** Whether even the briefest spoken update includes this fact. */
  isKeyFact(fact: T['fact'], viewer: Seat | null): boolean;
  /** A fact's icon in the log. */
  iconOf(fact: T['fact']): ReactNode;
  /** A fact's color in the log. */
  toneOf(fact: T['fact']): Tone | undefined;

  /** A short phrase for each move of a hint. */
  describePlan(translator: Translator, view: T['view'], seat: Seat, moves: T['move'][]): string[];
  team: TeamDefinition<T, W>;
  sketchRules: SketchRules<T>;

  /** The end screen's four numbers, by their keys under `board.tally` in the game's locale. */
  tally(view: T['view']): Record<string, number>;
}
