import { klona } from 'klona/json';
import {
  createChance,
  type ChanceListener,
  type Randomness,
  type ScriptCursor,
  type Script,
} from './chance';
import { applyDraftMove, settleRoles, undecidedSeats } from './draft';
import { hasTrait } from './moves';
import { isDraftMove } from './validate';
import {
  isDraft,
  isUndo,
  type Draft,
  type MatchMove,
  type MatchState,
  type PlayState,
} from './state';
import { atTurnOf, hear, isSay } from './talk';
import type { AnyView, Effects, GameTypes, Rules, Seat } from './types';

export interface ChanceSource {
  random: Randomness;
  /** Hears every outcome after the deal. */
  onChance?: ChanceListener;
}

export interface Advance<T extends GameTypes> {
  G: MatchState<T>;
  facts: T['fact'][];
}

/** Effects that remember what a rule did with them. */
function trackEffects<Fact>({ random, onChance }: ChanceSource, cursor: ScriptCursor) {
  const tracked = { facts: [] as Fact[], revealed: false, wasAside: false };
  const effects: Effects<Fact> = {
    chance: createChance(random, cursor, (queue, outcome) => {
      tracked.revealed = true;
      onChance?.(queue, outcome);
    }),
    note: (fact) => tracked.facts.push(klona(fact)),
    reveal: () => (tracked.revealed = true),
    aside: () => (tracked.wasAside = true),
  };
  return { effects, tracked };
}

/** A position that was not dealt here opens with its turn, as a deal's facts end with theirs. */
const openingOf = ({ current, turn }: AnyView) => [{ type: 'turn', seat: current, number: turn }];

export function startPlay<T extends GameTypes>(
  state: T['state'],
  { script = {}, opening = openingOf(state) }: { script?: Script; opening?: T['fact'][] },
): PlayState<T> {
  const secret = { ...state.secret, script, place: {}, undo: null };
  const talk = { remarks: [], wishes: [] };
  return { ...state, opening, talk, undoableBy: null, asides: 0, secret };
}

export function deal<T extends GameTypes>(
  rules: Rules<T>,
  draft: Draft<T>,
  random: Randomness,
): PlayState<T> {
  const { effects, tracked } = trackEffects<T['fact']>({ random }, { script: {}, place: {} });
  const roles = settleRoles(draft, effects.chance);
  const state = rules.deal({ options: draft.options, roles, starter: draft.starter }, effects);
  return startPlay(state, { opening: tracked.facts });
}

/** Shares the parts that no move edits. A script, for one, is as long as its record. */
function editableCopy<T extends GameTypes>(G: PlayState<T>): PlayState<T> {
  const { opening, secret } = G;
  const copy = klona({ ...G, opening: [], secret: { ...secret, script: {}, undo: null } });
  return { ...copy, opening, secret: { ...copy.secret, script: secret.script } };
}

function play<T extends GameTypes>(
  rules: Rules<T>,
  before: PlayState<T>,
  seat: Seat,
  move: T['move'],
  source: ChanceSource,
): Advance<T> {
  const { secret, ...open } = before;
  const G = editableCopy(before);
  const { effects, tracked } = trackEffects<T['fact']>(source, G.secret);
  if (hasTrait(rules, move, 'aside')) effects.aside();
  rules.apply(G, seat, move, effects);

  const sameTurn = G.current === before.current;
  if (!sameTurn) G.talk = atTurnOf(G.current, G.talk);
  const undoable = sameTurn && !tracked.revealed && !tracked.wasAside && !G.result;
  if (undoable) {
    const history = before.undoableBy === seat ? secret.undo : null;
    G.secret.undo = { from: history?.from ?? open, moves: [...(history?.moves ?? []), move] };
  }
  G.undoableBy = undoable ? seat : null;
  G.asides = tracked.wasAside ? before.asides + 1 : 0;
  return { G, facts: tracked.facts };
}

/** Goes back to the start of the history, and plays all of it but the last move. */
function undo<T extends GameTypes>(
  rules: Rules<T>,
  G: PlayState<T>,
  seat: Seat,
  source: ChanceSource,
) {
  const { from, moves } = G.secret.undo!;
  const secret = { ...G.secret, undo: null };
  const start = { ...from, secret, talk: G.talk, undoableBy: null, asides: 0 } as PlayState<T>;
  return moves
    .slice(0, -1)
    .reduce((state, move) => play(rules, state, seat, move, source).G as PlayState<T>, start);
}

/** The state after a legal move. `before` is left as it was. */
export function advance<T extends GameTypes>(
  rules: Rules<T>,
  before: MatchState<T>,
  seat: Seat,
  move: MatchMove<T>,
  source: ChanceSource,
): Advance<T> {
  if (isDraft(before)) {
    const draft = klona(before);
    if (isDraftMove(move)) applyDraftMove(draft, seat, move);
    return {
      G: undecidedSeats(draft).length ? draft : deal(rules, draft, source.random),
      facts: [],
    };
  }
  if (isSay<T>(move)) {
    const talk = hear(before.talk, seat, move.remark);
    return { G: { ...before, talk, asides: before.asides + 1 }, facts: [] };
  }
  if (isUndo(move)) return { G: undo(rules, before, seat, source), facts: [] };
  return play(rules, before, seat, move, source);
}
