import type { z } from 'zod';
import type { AnalysisRules } from './analysis';
import type { Chance, Script } from './chance';
import type { GameTypes, Rules, Seat } from './types';
import type { Upgrade } from './upgrade';
import type { Translator, Words } from './words';

/** Each gives the id that a typed text stands for, or else the text. */
export interface Spelling {
  key(text: string): string;
  value(text: string): string;
}

/** A game's part of the record format. */
export interface RecordFormat<T extends GameTypes = GameTypes> {
  /** Reads a record's `rules` and `position` into a start state. */
  start: z.ZodType<T['state']>;
  /** Reads the queues of a record's `chance`. */
  script: z.ZodType<Script>;
  spelling?: Spelling;
  write(state: T['state']): { rules?: object; position: object };
}

/** All that the lobby, the records and the commands know of a game. */
export interface GameDescriptor<T extends GameTypes = GameTypes> {
  /** The same in every language. */
  title: string;
  rules: Rules<T>;
  record: RecordFormat<T>;
  analysis: AnalysisRules<T>;
  /**
   * One step for each change in the form of `G` or of a fact, oldest first. Never edit a released
   * one. Matches are stored with the version `upgrades.length + 1`.
   */
  upgrades: readonly Upgrade[];
  /** The English sentences of the game's namespace. */
  english: object;
  words(translator: Translator, view: T['view']): Words<T>;
  /** A whole state that looks like `view`, with all that is hidden drawn at random. */
  imagine(view: T['view'], chance: Chance): T['state'];
  /** Whether a legal move could be made over and over without bringing the end any nearer. */
  isRepeatable?(view: T['view'], seat: Seat, move: T['move']): boolean;
  /** A position in a few plain lines, for a terminal. */
  summarize(translator: Translator, view: T['view']): string[];
}
