import type { Game, LogEntry, State } from 'boardgame.io';
import { CreateGameReducer, InitializeGame } from 'boardgame.io/internal';
import { createGame, viewFor, type Overrides } from './create-game';
import { toAction } from './journal';
import { validateMove, waitingFor } from './validate';
import { isDraft, type MatchMove, type MatchState, type PlayState, type PlayView } from './state';
import type { GameTypes, Refusal, Rules, Seat } from './types';

export interface MatchOptions<T extends GameTypes> extends Overrides<T> {
  /** Needed unless `start` or `resume` gives them. */
  seats?: number;
  setupData?: unknown;
  /** A boardgame.io state to carry on from. */
  resume?: State<MatchState<T>>;
}

/** A match played through boardgame.io's reducer, with no server: for records, bots and tests. */
export class Match<T extends GameTypes = GameTypes> {
  readonly game: Game<MatchState<T>>;
  readonly initialState: State<MatchState<T>>;
  readonly log: LogEntry[] = [];
  state: State<MatchState<T>>;
  private readonly reduce: ReturnType<typeof CreateGameReducer>;

  constructor(
    readonly rules: Rules<T>,
    { seats, setupData, resume, ...overrides }: MatchOptions<T>,
  ) {
    const game = createGame(rules, overrides);
    const numPlayers = overrides.start?.players.length ?? seats;
    this.game = game;
    this.reduce = CreateGameReducer({ game });
    this.initialState = resume ?? InitializeGame({ game, numPlayers, setupData });
    this.state = this.initialState;
  }

  /** The whole state, secrets too, once the roles are dealt. */
  get G(): PlayState<T> {
    if (isDraft(this.state.G)) throw new Error('The seats are still choosing their roles.');
    return this.state.G;
  }

  get waitingFor(): Seat[] {
    return waitingFor(this.rules, this.state.G);
  }

  view(seat: Seat | null): PlayView<T> {
    return viewFor(this.rules, this.G, seat) as PlayView<T>;
  }

  /** Makes the move, or changes nothing and says why not. */
  play(seat: Seat, move: MatchMove<T>): Refusal | null {
    const validation = validateMove(this.rules, this.state.G, seat, move.name, move);
    if (validation.refusal) return validation.refusal;
    const next = this.reduce(this.state, toAction(seat, validation.move));
    if (next._stateID === this.state._stateID) {
      throw new Error(`The rules allow ${move.name} for seat ${seat}, but its stage does not.`);
    }
    this.state = next;
    this.log.push(...(next.deltalog ?? []));
    return null;
  }
}
