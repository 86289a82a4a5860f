import type { ComponentType } from 'react';
import type { GameTypes, Seat, Task, Words } from '../../games/core';
import type { Assignment, Wish } from '../../games/core/talk';

export type Place<T extends GameTypes = GameTypes> = T['topics']['place'];

/** A card, or the like. The `id` is the game's own, and a `null` holder is the table. */
export interface Item {
  kind: 'item';
  id: string;
  holder: Seat | null;
}

/** What a player can point at, to ask something about it. */
export type Subject<T extends GameTypes = GameTypes> =
  { kind: 'place'; at: Place<T> } | { kind: 'seat'; seat: Seat } | Item;

/** What the team's interface needs to know of one game. Each `view` is the viewer's own. */
export interface TeamDefinition<T extends GameTypes = GameTypes, W extends Words<T> = Words<T>> {
  Pawn: ComponentType<{ seat: Seat; size: number }>;

  places(view: T['view']): Place<T>[];
  items(view: T['view']): Item[];
  nameItem(words: W, item: Item): string;
  /** The few things that `seat` might ask about a subject, or mean to do itself, likeliest first. */
  optionsAbout(view: T['view'], seat: Seat, subject: Subject<T>): Assignment<T>[];
  /** The moves that show the table what `seat` gives away by speaking of a wish. */
  disclosures?(view: T['view'], seat: Seat, wish: Wish<T>): T['move'][];

  /** Where a task is marked on the board. */
  placeOf(view: T['view'], task: Task<T>): Place<T> | null;
  /** A few words for a task in the plan, beside its pawn and the shape of its `color`. */
  labelOf(words: W, wish: Wish<T>, about: { from: Seat; at: Place<T> | null }): string;

  /** The wishes that are carried out together with whoever asks, such as a meeting. */
  withAsker: Wish<T>['type'][];
  /** The wishes that forbid something. They are always firm. */
  forbidding: Wish<T>['type'][];
  /** The wishes that any seat could take over. */
  transferable: Wish<T>['type'][];
}
