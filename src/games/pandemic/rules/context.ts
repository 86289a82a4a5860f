import { contextFactory } from '../../core/cards';
import type { Effects } from '../../core/types';
import { ROLE } from '../content';
import { applyChange } from './changes';
import type { Context } from './definitions';
import type { Fact } from './facts';
import { flipsLeft } from './in-force';
import { addCubes } from './infection';
import type { State } from './state';

function callHooks(context: Context, fact: Fact): void {
  const { players } = context.G;
  if (fact.type === 'turn') ROLE[players[fact.seat].role].onTurnBegin?.(context, fact.seat);
  if (fact.type === 'moved') ROLE[players[fact.pawn].role].onArrive?.(context, fact.pawn);
  if (fact.type === 'cured')
    players.forEach(({ role }, seat) => ROLE[role].onCure?.(context, seat));
  if (fact.type === 'roleChanged') {
    ROLE[fact.former].onLeave?.(context, fact.other);
    ROLE[fact.role].onJoin?.(context, fact.other);
  }
}

export function createContext(G: State, effects: Effects<Fact>): Context {
  const createCore = contextFactory<State, Fact>(applyChange, (_, fact) =>
    callHooks(context, fact),
  );
  const context: Context = {
    ...createCore(G, effects),
    addCubes: (cubes, cause = 'challenge') => addCubes(context, cubes, cause),
    flipsLeft: () => flipsLeft(G),
  };
  return context;
}
