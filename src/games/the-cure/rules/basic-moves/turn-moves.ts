// The moves that take a turn from one step to the next.
import { giveUpCure } from '../cures';
import { defineMove } from '../definitions';
import { dieSchema, listInput, selections } from '../inputs';
import { readyDice } from '../queries';
import { whyNotActing, whyNotReady, whyNotUp } from '../refusals';
import { freeDice } from '../roles';
import { throwDice } from '../rolling';
import { endActions, finishTurn } from '../turn';

export const roll = defineMove({
  name: 'roll',
  inputs: {},
  stages: ['roll'],
  whyIllegal: (view, seat) => whyNotUp(view, seat, 'roll'),
  effect(context, seat) {
    context.G.progress = 'acting';
    throwDice(context, [...Array(freeDice(context.G, seat)).keys()], 'roll');
  },
});

export const reroll = defineMove({
  name: 'reroll',
  inputs: {
    dice: listInput('dice', dieSchema, { choices: (view) => selections(readyDice(view)) }),
  },
  stages: ['act'],
  whyIllegal: (view, seat, { dice }) => whyNotActing(view, seat) ?? whyNotReady(view, dice),
  effect: (context, _seat, { dice }) => throwDice(context, dice, 'reroll'),
});

export const endTurn = defineMove({
  name: 'endTurn',
  inputs: {},
  stages: ['act'],
  whyIllegal: (view, seat) => whyNotUp(view, seat, 'actions'),
  effect(context) {
    endActions(context);
    finishTurn(context);
  },
});

export const pass = defineMove({
  name: 'pass',
  inputs: {},
  stages: ['answer'],
  traits: ['passes'],
  whyIllegal: (view, seat) => whyNotUp(view, seat, 'biohazard', 'failedCure'),
  effect(context) {
    if (context.G.step === 'failedCure') giveUpCure(context);
    context.G.step = 'actions';
  },
});
