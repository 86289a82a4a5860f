// A turn from the draw to the next player's first action.
import type { Seat } from '../../core/types';
import type { Context } from './definitions';
import { hasPlayableEvent, pendingFollowUp, skipsInfection } from './events';
import { infect } from './infection';
import { endGame } from './pieces';
import { infectionRate, isInEpidemic } from './queries';
import { numbersOf } from './roles';
import type { State, Step } from './state';
import { CARDS_PER_DRAW, EPIDEMIC } from './vocabulary';

/** The first two parts of an epidemic. A window comes before the third. */
function beginEpidemic(context: Context): void {
  const { G, enact } = context;
  const number = G.epidemics + 1;
  const city = G.secret.infectionDeck.pop() ?? null;
  G.progress = 'intensify';
  enact({ type: 'epidemic', number, rate: infectionRate({ epidemics: number }), city });
  if (city) infect(context, city, 'epidemic');
}

function intensify({ G, chance, enact }: Context): void {
  const shuffled = chance.shuffle('intensify', G.infectionDiscard);
  G.secret.infectionDeck.unshift(...shuffled);
  enact({ type: 'intensified', count: shuffled.length });
  G.progress = G.epidemicsPending > 0 ? 'betweenEpidemics' : 'infect';
}

export function drawCards(context: Context, seat: Seat): void {
  const { G, enact } = context;
  if (G.secret.playerDeck.length < CARDS_PER_DRAW) {
    G.actionsLeft = 0;
    return endGame(context, 'cards');
  }

  context.reveal();
  const drawn = G.secret.playerDeck.splice(0, CARDS_PER_DRAW);
  const kept = drawn.filter((card) => card !== EPIDEMIC);
  const [shown, hidden] = G.rules.openHands ? [kept, []] : [[], kept];
  const epidemics = drawn.length - kept.length;
  enact({ type: 'drew', seat, count: kept.length, cards: shown, epidemics });
  // The fact only counts hidden cards, but the whole state knows them.
  G.players[seat].hand.push(...hidden);
  G.players[seat].unseen = 0;
  if (epidemics > 0) beginEpidemic(context);
  else G.progress = 'infect';
}

function beginNextTurn({ G, enact }: Context): void {
  enact({ type: 'turn', seat: (G.current + 1) % G.players.length, number: G.turn + 1 });
}

function infectNextCity(context: Context): void {
  const { G, enact } = context;
  const rate = infectionRate(G);
  const city = G.secret.infectionDeck.shift();
  G.infectionsDone += 1;
  if (city) {
    enact({ type: 'infectionCard', city, number: G.infectionsDone, rate });
    infect(context, city, 'infection');
  }
  if (G.infectionsDone >= rate && !G.result) beginNextTurn(context);
}

const AFTER_WINDOW = { intensify, betweenEpidemics: beginEpidemic, infect: infectNextCity };

/** A decision that comes before the turn goes on, with the seats that owe it. */
function interruption(G: State): [Step, Seat[]] | null {
  if (G.result) return ['over', []];
  if (G.request) return ['consent', [G.request.owner]];
  const followUp = pendingFollowUp(G);
  if (followUp) return [followUp.step, [followUp.seat]];
  const overLimit = G.players.findIndex(
    (player) => player.hand.length > numbersOf(player).handLimit,
  );
  return overLimit === -1 || isInEpidemic(G) ? null : ['discard', [overLimit]];
}

const holdersYetToPass = (G: State): Seat[] =>
  [...G.players.keys()].filter((seat) => !G.passed.includes(seat) && hasPlayableEvent(G, seat));

/** Runs the game on until somebody has a decision to make. */
export function runToDecision(context: Context): void {
  const { G } = context;
  for (;;) {
    const interrupted = interruption(G);
    [G.step, G.waitingFor] = interrupted ?? [G.progress, [G.current]];
    if (interrupted || G.progress === 'actions') return;

    if (G.progress === 'infect' && skipsInfection(G)) {
      context.enact({ type: 'infectionSkipped' });
      beginNextTurn(context);
      continue;
    }
    G.waitingFor = holdersYetToPass(G);
    if (G.waitingFor.length > 0) return;
    G.passed = [];
    context.reveal();
    AFTER_WINDOW[G.progress](context);
  }
}
