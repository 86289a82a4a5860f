import { klona } from 'klona/json';
import { startPlay } from '../../../src/games/core/advance';
import { apply, viewFor, whyIllegal } from '../../../src/games/pandemic/rules';
import { Random } from '../../search';
import { seededChance } from '../../search/seeded-chance';
import { courtesy } from '../courtesy';
import { dealGame } from '../model/deal';

const ignore = () => {};

/** A game under the real rules, without boardgame.io's reducer, which would slow the tests. */
export class Table {
  constructor(G, seed = 0) {
    this.G = G;
    this.random = new Random(seed);
    this.effects = {
      chance: seededChance(this.random),
      note: ignore,
      reveal: ignore,
      aside: ignore,
    };
  }

  static dealt(seed, seats, options = {}) {
    const defaults = { epidemics: 4, edition: 2, openHands: true, consent: 'assume' };
    const state = dealGame(new Random(seed), seats, { ...defaults, ...options });
    return new Table(startPlay(state, {}), ~seed);
  }

  fork() {
    return new Table(klona(this.G));
  }

  view(seat) {
    return viewFor(this.G, seat);
  }

  play(seat, move) {
    const refusal = whyIllegal(this.G, seat, move);
    if (refusal) throw new Error(`Seat ${seat}: ${JSON.stringify(move)} is ${refusal.code}.`);
    apply(this.G, seat, move, this.effects);
  }

  beCourteous(seat) {
    for (let move; (move = courtesy(this.view(seat), seat));) this.play(seat, move);
  }

  /** Plays the next answer of the seat that is awaited. */
  ask(policy, thinking = {}) {
    const [seat] = this.G.waitingFor;
    const moves = policy(this.view(seat), seat, { seed: 1, ...thinking });
    for (const move of moves) if (move.name !== 'say') this.play(seat, move);
    return moves;
  }
}
