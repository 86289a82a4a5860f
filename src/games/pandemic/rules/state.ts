import type { Outcome, Seat } from '../../core/types';
import type { Color } from './colors';
import type { PandemicTopics } from '../talk';
import type { City } from './board';
import type { Fact } from './facts';
import type { SetChoice } from './match-set';
import type { Move } from './moves';
import type { Card, DeckCard, EventCard, FaceUpCard, InfectionCard, Role } from './vocabulary';

export interface TableRules extends SetChoice {
  openHands: boolean;
  consent: 'ask' | 'assume';
}

export interface Options extends TableRules {
  epidemics: 4 | 5 | 6 | 7;
}

export interface Player {
  role: Role;
  city: City;
  /** The cards that the viewer may see. */
  hand: Card[];
  /** How many more cards the hand holds. Always 0 in the whole state. */
  unseen: number;
  /** With hidden hands, the part of the hand that everyone knows. */
  told: Card[];
  stored: EventCard | null;
  /** The events, held or stored, that whoever is on turn may play. Left out if there are none. */
  lent?: EventCard[];
  /** Cubes that are neither on the board nor in the supply. Zero counts are left out. */
  specimens?: Partial<Record<Color, number>>;
  /** Has given consent once for the whole match. */
  trusting: boolean;
}

/* eslint-disable @typescript-eslint/no-empty-object-type -- Files in `content/` add the members. */
/** The fields of `G` that belong to one card. */
export interface CardFields {}
/** The steps that belong to one card, as keys. */
export interface CardSteps {}
/* eslint-enable @typescript-eslint/no-empty-object-type */

/** How far a turn has come. */
export type Progress = 'actions' | 'intensify' | 'betweenEpidemics' | 'infect';
/** The steps in which the game waits only for those who hold a playable event. */
export type EventWindow = Exclude<Progress, 'actions'> | 'afterCure';
/** What the game waits for: the turn's progress, or something that interrupts it. */
export type Step = 'actions' | EventWindow | 'discard' | 'consent' | 'over' | keyof CardSteps;

export type EndReason = 'cures' | 'outbreaks' | 'cubes' | 'cards';

/** What is left of one of the piles into which the epidemics were shuffled. */
export interface Pile {
  size: number;
  epidemics: number;
}

export interface View extends CardFields {
  rules: TableRules;
  players: Player[];
  current: Seat;
  /** Counts from 1. */
  turn: number;
  actionsLeft: number;

  /** Zero counts are left out. */
  cubes: Partial<Record<City, Partial<Record<Color, number>>>>;
  stations: City[];
  cures: Partial<Record<Color, 'cured' | 'eradicated'>>;
  outbreaks: number;
  epidemics: number;

  /** Oldest first, like the infection discard pile. */
  playerDiscard: DeckCard[];
  infectionDiscard: InfectionCard[];
  /** Player cards that everyone knows to be out of the deck and the hands for good. */
  removed: DeckCard[];
  /** How many of the events that nobody has seen were left out of the deck. */
  eventsLeftOut: number;
  /** What the table knows of the player deck, top first. */
  playerPiles: Pile[];
  /** What it knows of the infection deck: groups, top first, each in an unknown order. */
  infectionLayers: InfectionCard[][];

  step: Step;
  /** In a window, a view names only the holders of events that it shows, so it may be empty. */
  waitingFor: Seat[];
  progress: Progress;
  /** Drawn, and not yet begun. */
  epidemicsPending: number;
  /** The rest of a draw's `faceUp` cards, in the order in which they will act. */
  pendingCards: FaceUpCard[];
  /** While the window after a cure is open, the cure's color. */
  justCured: Color | null;
  /** Flipped in this turn's Infect step. */
  infectionsDone: number;
  passed: Seat[];
  /** Who was asked for consent in vain this turn, so that a bot does not ask again. */
  declined: Seat[];
  request: { seat: Seat; owner: Seat; move: Move } | null;
  result: Outcome<EndReason> | null;
}

export interface State extends View {
  /** Both top first. */
  secret: { playerDeck: DeckCard[]; infectionDeck: InfectionCard[] };
}

export interface Pandemic {
  role: Role;
  options: Options;
  view: View;
  state: State;
  move: Move;
  fact: Fact;
  topics: PandemicTopics;
}
