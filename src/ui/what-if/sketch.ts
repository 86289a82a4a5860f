// A turn that is tried out by the real rules, on a copy of one seat's view.
import { klona } from 'klona/json';
import { moveWith, silentEffects } from '../../games/core';
import type { Chance, GameTypes, Rules, Seat, Words } from '../../games/core';

/** What a sketch needs to know of one game. */
export interface SketchRules<T extends GameTypes = GameTypes> {
  /** As `GameDescriptor.imagine`. */
  imagine(view: T['view'], chance: Chance): T['state'];
  /** The moves that leave the rest to chance, and that the bots can weigh all the same. */
  lastMoves: readonly T['move']['name'][];
  /** What to bear in mind about the chance of a sketch that ends with `last`. */
  caveatOn?(words: Words<T>, last: T['move']): string | null;
  /**
   * Takes whatever a move turned up from `secret` out of the state and the facts again. In a game
   * without this, such a move cannot be sketched.
   */
  conceal?(after: T['state'], facts: T['fact'][], before: T['view']): T['fact'][];
}

export interface SketchedGame<T extends GameTypes> {
  rules: Rules<T>;
  sketchRules: SketchRules<T>;
}

export interface SketchStep<T extends GameTypes = GameTypes> {
  move: T['move'];
  facts: T['fact'][];
  /** The seat's view after the move. */
  view: T['view'];
  /**
   * Why no move can follow. `waiting`: a teammate would have to decide. A move that is left to
   * `chance` or that has `won` is not shown, so its view is the one before it.
   */
  end?: 'chance' | 'won' | 'waiting';
}

const IN_ORDER: Chance = { shuffle: (_, items) => [...items], pick: (_, options) => options[0] };

/** An imagined state, with effects that notice whether the rules relied on anything imagined. */
function imagineTracked<T extends GameTypes>(game: SketchRules<T>, view: T['view']) {
  const state = klona(game.imagine(view, IN_ORDER));
  const tracked = { facts: [] as T['fact'][], usedChance: false, usedSecret: false };
  const noticing = <Target extends object>(target: Target, use: 'usedChance' | 'usedSecret') =>
    new Proxy(target, {
      get(...read) {
        tracked[use] = true;
        return Reflect.get(...read);
      },
    });
  state.secret = noticing(state.secret, 'usedSecret');
  const note = (fact: T['fact']) => void tracked.facts.push(klona(fact));
  return { state, tracked, effects: { ...silentEffects(noticing(IN_ORDER, 'usedChance')), note } };
}

/**
 * Makes a legal move, with teammates who consent to it and let every window pass. The result is
 * `null` for a move that hangs on chance or on something hidden, unless it is one of `lastMoves`.
 */
export function sketchStep<T extends GameTypes>(
  { rules, sketchRules: game }: SketchedGame<T>,
  view: T['view'],
  seat: Seat,
  move: T['move'],
): SketchStep<T> | null {
  if (game.lastMoves.includes(move.name)) return { move, facts: [], view, end: 'chance' };

  const { state, tracked, effects } = imagineTracked(game, view);
  const awaitedFor = (answer: T['move'] | null) =>
    rules
      .waitingFor(state)
      .filter((other) => other !== seat && answer && !rules.whyIllegal(state, other, answer));
  rules.apply(state, seat, move, effects);

  for (const owner of awaitedFor(moveWith(rules, 'declines'))) {
    const accept = moveWith(rules, 'accepts')!;
    // The seat may have asked for a card that it only hopes is there.
    if (rules.whyIllegal(rules.viewFor(state, seat), owner, accept)) return null;
    rules.apply(state, owner, accept, effects);
  }
  const pass = moveWith(rules, 'passes');
  for (const holder of awaitedFor(pass)) rules.apply(state, holder, pass!, effects);

  if (tracked.usedChance || (tracked.usedSecret && !game.conceal)) return null;
  if (state.result?.won) return { move, facts: [], view, end: 'won' };
  const facts = game.conceal?.(state, tracked.facts, view) ?? tracked.facts;
  const end = rules.waitingFor(state).includes(seat) ? undefined : 'waiting';
  return { move, facts, view: rules.viewFor(state, seat), end };
}
