// The course of a turn. It names no card.
import type { Context } from './definitions';
import { skipsInfection } from './events';
import { callHook } from './hooks';
import { drawDice, infect } from './infection';
import { diceWith, rateAt, readyDice } from './queries';
import { harmlessLeft } from './roles';
import type { Draw } from './state';
import { TRACK } from './vocabulary';

function countBiohazard(context: Context, die: number): void {
  const { G, enact } = context;
  const harmless = harmlessLeft(G) > 0;
  const track = harmless ? G.track : G.track + 1;
  enact({ type: 'biohazard', seat: G.current, die, track, harmless });
  if (track === TRACK.end) return enact({ type: 'ended', won: false, reason: 'track' });
  if (harmless || !TRACK.epidemics.includes(track)) return;
  enact({ type: 'epidemic', track, rate: rateAt(track) });
  drawDice(context, 'epidemic');
}

/** Ends the spending of dice. */
export function endActions(context: Context): void {
  const { G } = context;
  callHook(context, G.current, 'onActionsEnd');
  for (const die of readyDice(G)) G.dice[die].status = 'spent';
  G.treating = null;
}

function beginNextTurn({ G, enact }: Context): void {
  enact({ type: 'turn', seat: (G.current + 1) % G.players.length, number: G.turn + 1 });
}

/** The turn passes on once its draw has been rolled. */
export function finishTurn(context: Context): void {
  if (!skipsInfection(context.G)) return drawDice(context, 'infection');
  context.enact({ type: 'infectionSkipped' });
  beginNextTurn(context);
}

function rollDraw(context: Context, draw: Draw): void {
  infect(context, draw);
  if (draw.cause === 'infection' && !context.G.result) beginNextTurn(context);
}

/** Rolls what is drawn and lets biohazards count, one at a time, until somebody has to decide. */
export function runToDecision(context: Context): void {
  const { G } = context;
  while (G.step === 'actions') {
    const [threat] = diceWith(G, 'threat');
    if (G.draw) rollDraw(context, G.draw);
    else if (threat !== undefined) countBiohazard(context, threat);
    else return;
  }
}
