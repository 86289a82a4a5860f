// What a game adds so that a position can be set up and played on with nobody knowing its decks.
import type { z } from 'zod';
import type { Chance } from './chance';
import type { Diagnostic } from './faults';
import type { GameTypes } from './types';

/** A position as the people at a table know it. It may be one that no game could reach. */
export interface Setup<Rules = object, Position = object> {
  game: string;
  rules: Rules;
  position: Position;
}

/** A card, a color or a face that could come up. */
export interface Possibility {
  value: string | number;
  chance: number;
}

/** One place in a deck. */
export interface HiddenCard {
  /** What lies there in this state. */
  card: string;
  /** What could lie there, for all that the table knows. */
  options: Possibility[];
  /** Brings one of the options there, and keeps what the table knows true. */
  put(card: string): void;
}

export interface AnalysisRules<T extends GameTypes = GameTypes> {
  /** Checks the form of a setup and gives every field its default. It does not judge the position. */
  setup: z.ZodType<Setup>;
  /** What a new setup starts from. */
  blank(): Setup;
  /** It is `null` in a step that no record can start in, and if `view` hides part of a hand. */
  setupOf(view: T['view']): Setup | null;
  /** All that a record's position, and a player in it, can hold. */
  fields: { position: string[]; player: string[] };
  /** As `RecordFormat.start`, for `fillUnseen`: `chance` shuffles in the cards listed nowhere. */
  start(chance: Chance): z.ZodType<T['state']>;
  /** What looks forgotten in a start that was filled in, though it can be played. */
  omissions(start: T['view']): Diagnostic[];
  /** What looks forgotten in a start that was not filled in, and so is out of the game. */
  unlistedCards?(start: T['view']): Diagnostic[];
  /** The decks that are too short to play on. */
  shortDecks?(view: T['view']): Diagnostic[];
  /** The card at `index` of a `peek`, once those before it are settled. `null` past the deck's end. */
  hiddenCard(state: T['state'], deck: string, index: number): HiddenCard | null;
}

/** Each entry of `values` is equally likely. */
export const evenly = (values: readonly Possibility['value'][], total = 1): Possibility[] =>
  [...new Set(values)].map((value) => ({
    value,
    chance: (total * values.filter((other) => other === value).length) / values.length,
  }));

export function swap(items: unknown[], first: number, second: number): void {
  [items[first], items[second]] = [items[second], items[first]];
}

/** A place that any of the cards from `from` up to `to` could have. */
export function hiddenAmong(deck: string[], at: number, from: number, to: number): HiddenCard {
  return {
    card: deck[at],
    options: evenly(deck.slice(from, to).sort()),
    put: (card) => swap(deck, at, deck.indexOf(card)),
  };
}
