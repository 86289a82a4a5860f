// What a game gives the client. Each game's `ui/index.ts` has one, and `client/games.ts` lists them.
import type { ComponentType, ReactElement } from 'react';
import type { GameTypes, JournalEntry, Seat, Translator } from '../games/core';
import type { Lesson } from '../games/core/lesson';
import type { BoardProps, SettingsLink } from './board';
import type { AnalysisUi } from './setup/definition';

/** `undefined` leaves the choice to the game's rules. */
export type OptionValue = string | number | boolean | undefined;

/**
 * A key of `setupData`, offered when a table is created. Its words are in `<game>/lobby`:
 * `option.<key>.label`, `option.<key>.help` and `option.<key>.value.<value>`.
 */
export interface OptionField {
  key: string;
  values: readonly OptionValue[];
  default: OptionValue;
  /** A part of an expansion, which is `true` or `false`. Forms fold it away, and statistics keep it apart. */
  isAddOn?: boolean;
}

/** The options of a table, and its number of `players`. */
export type TableChoices = Record<string, OptionValue> & { players: number };

/** A match as one seat sees it now. */
export interface Situation<T extends GameTypes = GameTypes> {
  view: T['view'];
  seat: Seat | null;
  journal?: JournalEntry<T>[];
}

/** The rules open at `topic`, or else at whatever matters most `at` this moment of a match. */
export interface RulesProps<T extends GameTypes = GameTypes> {
  topic?: string;
  at?: Situation<T>;
}

/** Small pictures of what is on a board. A lesson's words show one as `<name/>`. */
export type Signs = Record<string, ReactElement>;

export interface RoleSymbolProps {
  role: string;
  size?: number;
}

/** What several people at one device must know of a game. */
export interface HotSeatPolicy<T extends GameTypes = GameTypes> {
  /** What only `seat` may see, or `null` where hands are open. */
  secretsOf(view: T['view'], seat: Seat): string[] | null;
  /** The seat that is asking for another's consent. */
  askerIn(view: T['view']): Seat | undefined;
  /** Whether the board would pass for `seat`, were it on screen. */
  passesAutomatically(view: T['view'], seat: Seat, settings: SettingsLink['values']): boolean;
  /** The options that have only one sensible value for these players. */
  fixedOptions(setupData: object, players: { solo: boolean; hasBots: boolean }): object;
}

/** Puts a plan into words, a phrase for each step. */
export type DescribePlan<T extends GameTypes = GameTypes> = (
  translator: Translator,
  view: T['view'],
  seat: Seat,
  moves: T['move'][],
) => string[];

/**
 * A game's manifest for the client. The home page loads it, so whatever is heavy (the rules too)
 * stays behind `React.lazy` or a function that imports it.
 */
export interface GameUi<T extends GameTypes = GameTypes> {
  /** The game's name in the lobby API, and its i18next namespace. */
  name: string;
  seats: { min: number; max: number };
  /** The first is the game's difficulty. */
  options: OptionField[];
  /** Why the rules would refuse these choices together: a key under `conflict` in `<game>/lobby`. */
  conflictIn?(choices: TableChoices): string | undefined;
  daily: {
    /** Every option is spelled out, so that a new default changes no day's deal. */
    options: Record<string, NonNullable<OptionValue>>;
    /** Of two lost games, the one with more cures is the better. */
    curesIn(view: T['view']): number;
  };
  /**
   * The files of the namespace, which are merged by their top-level keys. The lobby reads
   * `role.<role>.name` and `role.<role>.power` there, and `title` and `tagline` in `<game>/lobby`.
   */
  locales(language: string): Promise<{ default: object }>[];
  /** The i18next context that picks a role's wording under these options. */
  roleContext?(options: T['options']): string;
  /** A small square `<svg>` for the home page. */
  Cover: ComponentType;
  Board: ComponentType<BoardProps<T>>;
  /** An `<svg>` in `currentColor`. */
  RoleSymbol: ComponentType<RoleSymbolProps>;
  /** Plain sections, from `<h2>` down. The lobby supplies the title, the frame and the type. */
  Rules: ComponentType<RulesProps<T>>;
  lesson(): Promise<Lesson<T>>;
  signs(): Promise<Signs>;
  planWords(): Promise<{ describePlan: DescribePlan<T> }>;
  analysis(): Promise<AnalysisUi>;
  /** Only for a game that can wait for a player out of turn. */
  slow?: {
    /** The options with which the form for a slow table starts. */
    options: Record<string, OptionValue>;
    /** The field in which a player gives standing orders. */
    Orders: ComponentType<{ settings: SettingsLink }>;
    /** Sees to it that a seat has orders: those of its player's last table, or it asks. */
    Question: ComponentType<{ settings: SettingsLink }>;
  };
  /** Only for a game with hidden hands or consent. */
  hotSeat?(): Promise<HotSeatPolicy<T>>;
}
