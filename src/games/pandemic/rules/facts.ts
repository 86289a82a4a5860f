import type { FactOf } from '../../core/cards';
import type { Outcome, Seat } from '../../core/types';
import type { City } from './board';
import type { Color } from './colors';
import type { Move } from './moves';
import type { EndReason } from './state';
import type {
  Card,
  EventCard,
  FaceUpCard,
  InfectionCard,
  MutationCard,
  MutationFlip,
  Role,
  StrainCard,
} from './vocabulary';

/** Why cubes are due in a city. For an outbreak, `from` is where they spread from. */
export type CubeSource =
  { cause: 'setup' | 'infection' | 'epidemic' | 'challenge' } | { cause: 'outbreak'; from: City };

export type Blocker = Role | 'eradicated';

/** What can happen, by type. `seat` is always the player who did it. A card may add its own. */
export interface Facts {
  turn: { seat: Seat; number: number };
  /** `by` is the name of the move. It cost `card`, or the mover kept the card and had it `shown`. */
  moved: { seat: Seat; pawn: Seat; from: City; to: City; by: string; card?: City; shown?: City };
  built: { seat: Seat; city: City; from?: City; card?: City };
  /** `by` is the card that removed the cubes, if it was not the action. */
  treated: { seat: Seat; city: City; color: Color; count: number; by?: Role | EventCard };
  /** Cubes were removed in a way that is no treatment. Without `by`, they were cured ones. */
  swept: Facts['treated'];
  /** `seat` handed `card` to `other`, on either one's turn. */
  shared: { seat: Seat; other: Seat; card: City };
  cured: { seat: Seat; color: Color; cards: City[]; specimens?: true };
  /** `card` went from the player discards to the hand of `other`, who may be `seat`. */
  recovered: { seat: Seat; other: Seat; card: City };
  actionsGained: { seat: Seat; count: number };
  /** The role of `other` changed, who may be `seat`. */
  roleChanged: { seat: Seat; other: Seat; role: Role; former: Role };
  eradicated: { color: Color };
  /** `card` was `seat`'s. If it was lent, `other` played it. */
  event: { seat: Seat; card: EventCard; stored: boolean; other?: Seat };
  lent: { seat: Seat; card: EventCard; lent: boolean };
  discarded: { seat: Seat; card: Card };
  told: { seat: Seat; cards: Card[] };
  asked: { seat: Seat; other: Seat; move: Move };
  /** Older logs lack `move`. */
  declined: { seat: Seat; other: Seat; move?: Move };
  withdrew: { seat: Seat; other: Seat; move: Move };
  trust: { seat: Seat; trusting: boolean };
  /**
   * `count` cards went to the hand; `cards` names them only if hands are open. `faceUp` names the
   * others in the order in which they act, unless all of them are plain epidemics.
   */
  drew: { seat: Seat; count: number; cards: Card[]; epidemics: number; faceUp?: FaceUpCard[] };
  mutation: { card: MutationCard };
  /** `city` is null if the infection deck was empty. */
  epidemic: { number: number; rate: number; city: City | null; card?: StrainCard };
  /** The bottom infection card was discarded, other than as an epidemic's city. */
  bottomCard: { card: InfectionCard };
  intensified: { count: number };
  infectionCard: { city: City; number: number; rate: number };
  mutationFlip: { card: MutationFlip; number: number; rate: number };
  infectionSkipped: unknown;
  cubes: { city: City; color: Color; count: number } & CubeSource;
  blocked: { city: City; color: Color; by: Blocker } & CubeSource;
  /** `from` is the city whose outbreak set this one off. */
  outbreak: { city: City; color: Color; number: number; from?: City };
  ended: Outcome<EndReason>;
}

export type Fact = FactOf<Facts>;
