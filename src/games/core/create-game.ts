import type { FnContext, Game, LongFormMove, PhaseConfig, Plugin } from 'boardgame.io';
import { INVALID_MOVE } from 'boardgame.io/core';
import { advance, deal, startPlay } from './advance';
import type { ChanceListener, Script } from './chance';
import { DRAFT_ARGUMENTS } from './draft';
import { hasTrait, stagesOf } from './moves';
import { validateMove } from './validate';
import { parseSetup } from './setup-data';
import { isDraft, type Draft, type MatchState, type MatchView, type PlayState } from './state';
import type { GameTypes, Rules, Seat } from './types';

/** Ways to fix a game in advance, for records and tests. None can be reached through `setupData`. */
export interface Overrides<T extends GameTypes> {
  seed?: string | number;
  /** A position to start from, in place of a deal. */
  start?: T['state'];
  script?: Script;
  onChance?: ChanceListener;
}

/** boardgame.io's own seed is the time of creation, which its lobby publishes. */
const unguessableSeed = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** Hands each move and hook `G` as plain data too: Immer's draft is slow to read and to copy. */
const plainStatePlugin: Plugin = {
  name: 'plainState',
  fnWrap:
    (fn) =>
    (context, ...args) =>
      fn({ ...context, plainState: context.G }, ...args),
};

export function viewFor<T extends GameTypes>(
  rules: Rules<T>,
  G: MatchState<T>,
  seat: Seat | null,
): MatchView<T> {
  if (isDraft(G)) return G;
  const { opening, talk, undoableBy, asides } = G;
  return { ...rules.viewFor(G, seat), opening, talk, undoableBy, asides };
}

function firstState<T extends GameTypes>(
  rules: Rules<T>,
  { ctx, random }: Pick<FnContext, 'ctx' | 'random'>,
  setupData: unknown,
): MatchState<T> {
  const setup = parseSetup(rules, ctx.numPlayers, setupData);
  if (setup.error !== undefined) throw new Error(setup.error);
  const { options, roles, randomRoles, starter = null } = setup.value;
  const draft: Draft<T> = {
    step: 'setup',
    options,
    roles: [...rules.rolesFor(options)],
    picks: roles ?? Array<null>(ctx.numPlayers).fill(null),
    mayChooseStarter: rules.playersChooseStarter(options),
    starter,
    asides: 0,
  };
  return roles || randomRoles ? deal(rules, draft, random) : draft;
}

/** The boardgame.io game for a set of rules: the only authority on a match. */
export function createGame<T extends GameTypes>(
  rules: Rules<T>,
  { seed, start, script, onChance }: Overrides<T> = {},
): Game<MatchState<T>> {
  type G = MatchState<T>;

  const defineMove = (name: string): LongFormMove<G> => ({
    // A client lacks the secrets, and would keep a wrong guess after a refusal.
    client: false,
    // `ctx.numMoves` counts the current player's moves alone, and so would name the mover.
    noLimit: hasTrait(rules, { name }, 'anonymous'),
    move({ plainState, playerID, random, log }, args: unknown) {
      const [before, seat] = [plainState as G, Number(playerID)];
      const validation = validateMove(rules, before, seat, name, args);
      if (validation.refusal) return INVALID_MOVE;
      const after = advance(rules, before, seat, validation.move, { random, onChance });
      log.setMetadata({ facts: after.facts });
      // Immer searches a result for drafts unless it is frozen, and this one holds none.
      return Object.freeze(after.G);
    },
  });
  const stageWith = (names: readonly string[]) => ({
    moves: Object.fromEntries(names.map((name) => [name, defineMove(name)])),
  });

  // Only the play phase calls these, so G is no draft.
  const currentSeat = ({ G }: FnContext<G>) => (G as PlayState<T>).current;
  function assignStages({ plainState, events }: FnContext<G>) {
    const state = plainState as PlayState<T>;
    const stages = state.players.map((_, seat) => [seat, rules.stageOf(state, seat)]);
    events.setActivePlayers({ value: Object.fromEntries(stages) });
  }

  const setupPhase: PhaseConfig<G> = {
    start: true,
    next: 'play',
    endIf: ({ G }) => !isDraft(G),
    turn: {
      activePlayers: { all: 'draft' },
      stages: { draft: stageWith(Object.keys(DRAFT_ARGUMENTS)) },
    },
  };

  const playPhase: PhaseConfig<G> = {
    turn: {
      order: { first: currentSeat, next: currentSeat },
      stages: Object.fromEntries(
        Object.entries(stagesOf(rules)).map(([stage, names]) => [
          stage,
          stageWith([...names, 'undo', 'say']),
        ]),
      ),
      onBegin: assignStages,
      onMove(context) {
        // A stage event queued after endTurn is dropped, so onBegin assigns the next turn's.
        if (currentSeat(context) === context.ctx.playOrderPos) assignStages(context);
        else context.events.endTurn();
      },
    },
  };

  return {
    name: rules.name,
    minPlayers: rules.seats.min,
    maxPlayers: rules.seats.max,
    // The built-in undo refuses to work with several active players; `undo` is our move.
    disableUndo: true,
    plugins: [
      plainStatePlugin,
      { name: 'random', setup: () => ({ seed: seed ?? unguessableSeed() }) },
    ],
    validateSetupData: (setupData, seats) => parseSetup(rules, seats, setupData).error,
    setup: (context, setupData) =>
      start ? startPlay(start, { script }) : firstState(rules, context, setupData),
    phases: { setup: setupPhase, play: playPhase },
    endIf: ({ G }) => (isDraft(G) ? undefined : (G.result ?? undefined)),
    playerView: ({ G, playerID }) => viewFor(rules, G, playerID ? Number(playerID) : null),
  };
}
