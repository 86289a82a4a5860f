import type { Seat } from '../../core/types';
import { drawPlayerCard, flipInfectionCard, stackInfectionDiscards } from './cards';
import { endGame, infect } from './disease';
import { hasPlayableEvent } from './legality';
import { infectionRate, isInEpidemic } from './queries';
import { freshTurn, type PandemicEffects, type State, type Step } from './state';
import {
  ACTIONS_PER_TURN,
  CARDS_PER_DRAW,
  CUBES_PER_CITY,
  EPIDEMIC,
  HAND_LIMIT,
} from './vocabulary';

/** The first two parts of an epidemic. The shuffle waits for Resilient Population. */
function beginEpidemic(G: State, effects: PandemicEffects): void {
  G.epidemicsPending -= 1;
  G.epidemics += 1;
  G.progress = 'intensify';
  if (G.rules.edition === 1) G.playerDiscard.push(EPIDEMIC);
  const city = flipInfectionCard(G, 'bottom') ?? null;
  effects.note({ type: 'epidemic', number: G.epidemics, rate: infectionRate(G), city });
  if (city) infect(G, city, CUBES_PER_CITY, 'epidemic', effects);
}

function intensify(G: State, effects: PandemicEffects): void {
  const shuffled = effects.chance.shuffle('intensify', G.infectionDiscard);
  stackInfectionDiscards(G, shuffled);
  effects.note({ type: 'intensified', count: shuffled.length });
  G.progress = G.epidemicsPending > 0 ? 'betweenEpidemics' : 'infect';
}

export function drawCards(G: State, effects: PandemicEffects): void {
  G.actionsLeft = 0;
  if (G.secret.playerDeck.length < CARDS_PER_DRAW) return endGame(G, 'cards', effects);

  effects.reveal();
  const drawn = Array.from({ length: CARDS_PER_DRAW }, () => drawPlayerCard(G));
  const kept = drawn.filter((card) => card !== EPIDEMIC);
  G.players[G.current].hand.push(...kept);
  G.epidemicsPending = drawn.length - kept.length;
  effects.note({
    type: 'drew',
    seat: G.current,
    count: kept.length,
    cards: G.rules.openHands ? kept : [],
    epidemics: G.epidemicsPending,
  });
  if (G.epidemicsPending > 0) beginEpidemic(G, effects);
  else G.progress = 'infect';
}

function startNextTurn(G: State, effects: PandemicEffects): void {
  Object.assign(G, freshTurn((G.current + 1) % G.players.length));
  G.actionsLeft = ACTIONS_PER_TURN;
  G.turn += 1;
  effects.note({ type: 'turn', seat: G.current, number: G.turn });
}

function infectNextCity(G: State, effects: PandemicEffects): void {
  const rate = infectionRate(G);
  const city = flipInfectionCard(G, 'top');
  G.infectionsDone += 1;
  if (city) {
    effects.note({ type: 'infectionCard', city, number: G.infectionsDone, rate });
    infect(G, city, 1, 'infection', effects);
  }
  if (G.infectionsDone >= rate && !G.result) startNextTurn(G, effects);
}

function skipInfection(G: State, effects: PandemicEffects): void {
  G.quietNight = false;
  effects.note({ type: 'infectionSkipped' });
  startNextTurn(G, effects);
}

const AFTER_WINDOW = { intensify, betweenEpidemics: beginEpidemic, infect: infectNextCity };

/** A decision that comes before the turn goes on, with the seats that owe it. */
function interruption(G: State): [Step, Seat[]] | null {
  if (G.result) return ['over', []];
  if (G.request) return ['consent', [G.request.owner]];
  if (G.forecast) return ['forecast', [G.forecast.seat]];
  const overLimit = G.players.findIndex((player) => player.hand.length > HAND_LIMIT);
  return overLimit === -1 || isInEpidemic(G) ? null : ['discard', [overLimit]];
}

const holdersYetToPass = (G: State): Seat[] =>
  [...G.players.keys()].filter((seat) => !G.passed.includes(seat) && hasPlayableEvent(G, seat));

/** Runs the game on until somebody has a decision to make. */
export function runToDecision(G: State, effects: PandemicEffects): void {
  for (;;) {
    const interrupted = interruption(G);
    [G.step, G.waitingFor] = interrupted ?? [G.progress, [G.current]];
    if (interrupted || G.progress === 'actions') return;

    if (G.progress === 'infect' && G.infectionsDone === 0 && G.quietNight) {
      skipInfection(G, effects);
      continue;
    }
    G.waitingFor = holdersYetToPass(G);
    if (G.waitingFor.length > 0) return;
    G.passed = [];
    effects.reveal();
    AFTER_WINDOW[G.progress](G, effects);
  }
}
