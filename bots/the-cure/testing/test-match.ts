import { startPlay } from '../../../src/games/core/advance';
import { hear } from '../../../src/games/core/talk';
import { validateMove } from '../../../src/games/core';
import { theCureRules as rules } from '../../../src/games/the-cure/game';
import { ROLES } from '../../../src/games/the-cure/rules';
import { outcomeOf } from '../../../src/games/the-cure/testing/scenario';
import { Random } from '../../search';
import { seededChance } from '../../search/seeded-chance';
import { automaticMove } from '../automatic-move';

const effectsOf = (random) => ({ chance: seededChance(random), note() {}, reveal() {} });

/** A game under the real rules, without the reducer, which would slow the tests. */
export class TestMatch {
  constructor(G, seed) {
    this.G = G;
    this.random = new Random(seed);
  }

  static dealt(seed, seats = 2 + (seed % 4)) {
    const effects = effectsOf(new Random(~seed));
    const roles = effects.chance.shuffle('roles', ROLES).slice(0, seats);
    const deal = { options: { difficulty: 'introductory' }, roles, starter: null };
    return new TestMatch(startPlay(rules.deal(deal, effects), {}), seed);
  }

  get view() {
    return rules.viewFor(this.G, this.G.current);
  }

  play(move, seat = this.G.current) {
    const { refusal } = validateMove(rules, this.G, seat, move.name, move);
    if (refusal) throw new Error(`${JSON.stringify(move)} was refused: ${JSON.stringify(refusal)}`);
    if (move.name === 'say') this.G.talk = hear(this.G.talk, seat, move.remark);
    else rules.apply(this.G, seat, move, effectsOf(this.random));
  }

  playAutomaticMoves() {
    for (const seat of this.G.players.keys()) {
      const move = automaticMove(this.view, seat);
      if (move) this.play(move, seat);
    }
  }

  /** Plays the policy's next answer, and returns it. */
  ask(policy, thinking = {}) {
    const seat = this.G.current;
    const moves = policy(this.view, seat, { seed: 1, ...thinking });
    for (const move of moves) this.play(move, seat);
    return moves;
  }

  /** Plays to the end, and returns every move. */
  finish(policy, thinking) {
    const moves = [];
    while (!this.G.result) {
      this.playAutomaticMoves();
      moves.push(...this.ask(policy, thinking));
    }
    return moves;
  }
}

/** A match at the end of a scenario's moves. */
export const matchAt = (parts) => new TestMatch(structuredClone(outcomeOf(parts).match.G), 1);
