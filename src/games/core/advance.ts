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
import { hear, isSay, noTalk, reopen, settle } from './talk';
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
  return { ...state, opening, talk: noTalk(), undoableBy: null, asides: 0, secret };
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

/** Shares the parts that no rule edits. A script, for one, is as long as its record. */
function editableCopy<T extends GameTypes>(G: PlayState<T>): PlayState<T> {
  const { opening, talk, secret } = G;
  const shared = { opening: [], talk: noTalk<T>(), secret: { ...secret, script: {}, undo: null } };
  const copy = klona({ ...G, ...shared });
  return { ...copy, opening, talk, secret: { ...copy.secret, script: secret.script } };
}

/** Leaves the talk as it is. */
function play<T extends GameTypes>(
  rules: Rules<T>,
  before: PlayState<T>,
  seat: Seat,
  move: T['move'],
  source: ChanceSource,
) {
  const { secret, ...open } = before;
  const G = editableCopy(before);
  const { effects, tracked } = trackEffects<T['fact']>(source, G.secret);
  if (hasTrait(rules, move, 'aside')) effects.aside();
  rules.apply(G, seat, move, effects);

  const sameTurn = G.current === before.current;
  const undoable = sameTurn && !tracked.revealed && !tracked.wasAside && !G.result;
  if (undoable) {
    const history = before.undoableBy === seat ? secret.undo! : null;
    G.secret.undo = history
      ? { ...history, moves: [...history.moves, move] }
      : { from: { ...open, talk: noTalk() }, moves: [move] };
  }
  G.undoableBy = undoable ? seat : null;
  G.asides = tracked.wasAside ? before.asides + 1 : 0;
  return { G, facts: tracked.facts };
}

function playAndSettle<T extends GameTypes>(
  rules: Rules<T>,
  before: PlayState<T>,
  seat: Seat,
  move: T['move'],
  source: ChanceSource,
): Advance<T> {
  const { G, facts } = play(rules, before, seat, move, source);
  // Who passed a window can be a secret, which a remark that went with the pass would tell.
  const mover = G.asides > 0 || hasTrait(rules, move, 'anonymous') ? null : seat;
  const { talk, ended } = settle(rules.tasks, rules.viewFor(G, null), G.talk, { mover, facts });
  G.talk = talk;
  const { undo } = G.secret;
  if (undo && ended.length > 0) undo.ended = { ...undo.ended, [undo.moves.length - 1]: ended };
  return { G, facts };
}

/** Goes back to the start of the history, and plays all of it but the last move. */
function undo<T extends GameTypes>(
  rules: Rules<T>,
  before: PlayState<T>,
  seat: Seat,
  source: ChanceSource,
): PlayState<T> {
  const { from, moves, ended = {} } = before.secret.undo!;
  const secret = { ...before.secret, undo: null };
  const start = { ...from, secret, undoableBy: null, asides: 0 } as PlayState<T>;
  const G = moves
    .slice(0, -1)
    .reduce((state, move) => play(rules, state, seat, move, source).G, start);
  const { [moves.length - 1]: undone = [], ...earlier } = ended;
  if (G.secret.undo && Object.keys(earlier).length > 0) G.secret.undo.ended = earlier;
  G.talk = reopen(rules.tasks, rules.viewFor(G, null), before.talk, undone);
  return G;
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
    const talk = hear(rules.tasks, rules.viewFor(before, null), before.talk, seat, move.remark);
    return { G: { ...before, talk, asides: before.asides + 1 }, facts: [] };
  }
  if (isUndo(move)) return { G: undo(rules, before, seat, source), facts: [] };
  return playAndSettle(rules, before, seat, move, source);
}
