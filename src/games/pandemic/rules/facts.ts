import type { Seat } from '../../core/types';
import type { Color } from './colors';
import type { City } from './board';
import type { Move, TravelMove } from './moves';
import type { EndReason } from './state';
import type { Card, EventCard } from './vocabulary';

/** Why cubes are due in a city. For an outbreak, `from` is where they spread from. */
export type CubeSource =
  { cause: 'setup' | 'infection' | 'epidemic' } | { cause: 'outbreak'; from: City };

export type Blocker = 'quarantine-specialist' | 'medic' | 'eradicated';

/** What happened, in order. `seat` is always the player who did it. */
export type Fact =
  | { type: 'turn'; seat: Seat; number: number }
  | {
      type: 'moved';
      seat: Seat;
      pawn: Seat;
      from: City;
      to: City;
      by: TravelMove['name'];
      card?: City;
    }
  | { type: 'built'; seat: Seat; city: City; from?: City; card?: City }
  | { type: 'treated'; seat: Seat; city: City; color: Color; count: number }
  /** The Medic's presence removed cubes of a cured color. */
  | { type: 'swept'; seat: Seat; city: City; color: Color; count: number }
  /** `seat` handed `card` to `other`, on either one's turn. */
  | { type: 'shared'; seat: Seat; other: Seat; card: City }
  | { type: 'cured'; seat: Seat; color: Color; cards: City[] }
  | { type: 'eradicated'; color: Color }
  | { type: 'retrieved'; seat: Seat; card: EventCard }
  | { type: 'event'; seat: Seat; card: EventCard; stored: boolean }
  | { type: 'arranged'; seat: Seat; cards: City[] }
  | { type: 'infectionRemoved'; city: City }
  | { type: 'discarded'; seat: Seat; card: Card }
  | { type: 'told'; seat: Seat; cards: Card[] }
  | { type: 'asked'; seat: Seat; other: Seat; move: Move }
  | { type: 'declined'; seat: Seat; other: Seat }
  | { type: 'trust'; seat: Seat; trusting: boolean }
  /** `count` cards went to the hand; `cards` names them only if hands are open. */
  | { type: 'drew'; seat: Seat; count: number; cards: Card[]; epidemics: number }
  /** `city` is null if the infection deck was empty. */
  | { type: 'epidemic'; number: number; rate: number; city: City | null }
  | { type: 'intensified'; count: number }
  | { type: 'infectionCard'; city: City; number: number; rate: number }
  | { type: 'infectionSkipped' }
  | ({ type: 'cubes'; city: City; color: Color; count: number } & CubeSource)
  | ({ type: 'blocked'; city: City; color: Color; by: Blocker } & CubeSource)
  /** `from` is the city whose outbreak set this one off. */
  | { type: 'outbreak'; city: City; color: Color; number: number; from?: City }
  | { type: 'ended'; won: boolean; reason: EndReason };
