import { contextFactory } from '../../core/cards';
import { ROLE } from '../content';
import { applyChange } from './changes';
import type { Context } from './definitions';
import type { Fact } from './facts';
import type { State } from './state';

function callHooks(context: Context, fact: Fact): void {
  const { players } = context.G;
  if (fact.type === 'turn') ROLE[players[fact.seat].role].onTurnBegin?.(context, fact.seat);
  if (fact.type === 'moved') ROLE[players[fact.pawn].role].onArrive?.(context, fact.pawn);
  if (fact.type === 'cured')
    players.forEach(({ role }, seat) => ROLE[role].onCure?.(context, seat));
}

export const createContext = contextFactory<State, Fact>(applyChange, callHooks);
