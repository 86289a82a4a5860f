import { contextFactory } from '../../core/cards';
import { applyChange } from './changes';
import { settleCureRoll } from './cures';
import type { Context } from './definitions';
import { answersTo } from './events';
import type { Fact } from './facts';
import { callHook } from './hooks';
import { diceWith } from './queries';
import type { State } from './state';

/** What a fact sets off, whichever move or card it came from. */
function callHooks(context: Context, fact: Fact): void {
  const { G } = context;
  if (fact.type === 'moved') callHook(context, fact.pawn, 'onArrive');
  if (fact.type === 'drew') callHook(context, G.current, 'onDraw');
  if (fact.type === 'cureRoll') settleCureRoll(context, fact);
  if (fact.type === 'rolled') {
    if (fact.by === 'roll') callHook(context, fact.seat, 'onRoll');
    const mayAnswer = diceWith(G, 'threat').length > 0 && answersTo(G, 'biohazard').length > 0;
    G.step = mayAnswer ? 'biohazard' : 'actions';
  }
}

export const createContext = contextFactory<State, Fact>(applyChange, callHooks);
