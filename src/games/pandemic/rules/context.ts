import type { Effects } from '../../core/types';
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

export function createContext(G: State, { note, ...effects }: Effects<Fact>): Context {
  const context: Context = {
    ...effects,
    G,
    enact(fact) {
      applyChange(G, fact);
      note(fact);
      callHooks(context, fact);
    },
  };
  return context;
}
