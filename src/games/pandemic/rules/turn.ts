// A turn from the draw to the next player's first action.
import type { Seat } from '../../core/types';
import { CHALLENGE_CARD } from '../content';
import type { Context } from './definitions';
import { hasPlayableEvent, pendingFollowUp } from './events';
import { flipsLeft, hooksInForce, infectionRate, skipsInfection } from './in-force';
import { flipInfectionCard, infect } from './infection';
import { endGame, takeBottomCity } from './pieces';
import { numbersOf } from './roles';
import type { EventWindow, State, Step } from './state';
import {
  CARDS_PER_DRAW,
  EPIDEMIC,
  isEpidemic,
  isHandCard,
  isMutationCard,
  isStrainCard,
} from './vocabulary';

/** The first two parts of an epidemic, and what its card adds. A window comes before the third. */
function beginEpidemic(context: Context): void {
  const { G, enact } = context;
  const number = G.epidemics + 1;
  const rate = infectionRate({ ...G, epidemics: number });
  const card = G.pendingCards.slice(0, 1).find(isStrainCard);
  const city = takeBottomCity(context);
  G.progress = 'intensify';
  enact({ type: 'epidemic', number, rate, city, ...(card && { card }) });
  if (city) infect(context, city, 'epidemic');
  if (G.result) return;
  for (const hooks of hooksInForce(G)) hooks.onEpidemic?.(context, card);
  if (card) CHALLENGE_CARD[card].effect?.(context);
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
  context.peek?.('player', CARDS_PER_DRAW);
  const drawn = G.secret.playerDeck.splice(0, CARDS_PER_DRAW);
  const kept = drawn.filter(isHandCard);
  const [mutations, epidemics] = [drawn.filter(isMutationCard), drawn.filter(isEpidemic)];
  const faceUp = [...mutations, ...epidemics];
  const [shown, hidden] = G.rules.openHands ? [kept, []] : [[], kept];
  enact({
    type: 'drew',
    seat,
    count: kept.length,
    cards: shown,
    epidemics: epidemics.length,
    ...(faceUp.some((card) => card !== EPIDEMIC) && { faceUp }),
  });
  // The fact only counts hidden cards, but the whole state knows them.
  G.players[seat].hand.push(...hidden);
  G.players[seat].unseen = 0;
  G.progress = 'infect';
  for (const card of mutations) {
    enact({ type: 'mutation', card });
    CHALLENGE_CARD[card].effect?.(context);
    if (G.result) return;
  }
  if (epidemics.length > 0) beginEpidemic(context);
}

function endTurn({ G, enact }: Context): void {
  if (skipsInfection(G)) enact({ type: 'infectionSkipped' });
  enact({ type: 'turn', seat: (G.current + 1) % G.players.length, number: G.turn + 1 });
}

const AFTER_WINDOW: Record<EventWindow, (context: Context) => void> = {
  afterCure: ({ G }) => (G.justCured = null),
  intensify,
  betweenEpidemics: beginEpidemic,
  infect: flipInfectionCard,
};

/** A decision that comes before the turn goes on, with the seats that owe it. */
function interruption(G: State): [Step, Seat[]] | null {
  if (G.result) return ['over', []];
  if (G.request) return ['consent', [G.request.owner]];
  const followUp = pendingFollowUp(G);
  if (followUp) return [followUp.step, [followUp.seat]];
  const overLimit = G.players.findIndex(
    (player) => player.hand.length > numbersOf(player).handLimit,
  );
  // A card drawn with an epidemic waits for its end. Between two, only an event can overfill a hand.
  return overLimit === -1 || G.progress === 'intensify' ? null : ['discard', [overLimit]];
}

const holdersYetToPass = (G: State): Seat[] =>
  [...G.players.keys()].filter((seat) => !G.passed.includes(seat) && hasPlayableEvent(G, seat));

/** Runs the game on until somebody has a decision to make. */
export function runToDecision(context: Context): void {
  const { G } = context;
  for (;;) {
    const interrupted = interruption(G);
    const step = G.justCured ? 'afterCure' : G.progress;
    [G.step, G.waitingFor] = interrupted ?? [step, [G.current]];
    if (interrupted || step === 'actions') return;

    if (step === 'infect' && flipsLeft(G) === 0) {
      endTurn(context);
      continue;
    }
    G.waitingFor = holdersYetToPass(G);
    if (G.waitingFor.length > 0) {
      // The pause tells of a hidden card, so the cure that led to it stands.
      if (step === 'afterCure' && !G.rules.openHands) context.reveal();
      return;
    }
    G.passed = [];
    AFTER_WINDOW[step](context);
  }
}
