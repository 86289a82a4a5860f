import { startPlay } from '../../../src/games/core/advance';
import { hear, settle } from '../../../src/games/core/talk';
import { validateMove } from '../../../src/games/core';
import { theCureRules as rules } from '../../../src/games/the-cure/game';
import { ROLES } from '../../../src/games/the-cure/rules';
import { outcomeOf } from '../../../src/games/the-cure/testing/scenario';
import { Random } from '../../search';
import { seededChance } from '../../search/seeded-chance';
import { dueFrom } from '../../team/due';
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
    const { G } = this;
    const facts = [];
    this.beforeMove?.(move);
    if (move.name === 'say') {
      G.talk = hear(rules.tasks, this.view, G.talk, seat, move.remark);
    } else {
      rules.apply(G, seat, move, { ...effectsOf(this.random), note: (fact) => facts.push(fact) });
      G.talk = settle(rules.tasks, this.view, G.talk, { mover: seat, facts }).talk;
    }
    this.onMove?.(seat, move, facts);
  }

  say(seat, remark) {
    this.play({ name: 'say', remark }, seat);
  }

  /** Has the bots say all that they owe and do what they promised at once. Returns the remarks. */
  letBotsTalk(ai, thinking) {
    const { people } = thinking;
    const bots = [...this.G.players.keys()].filter((seat) => !people.includes(seat));
    const remarks = [];
    for (;;) {
      this.playAutomaticMoves(bots);
      const dues = bots.map((seat) => ({ seat, due: dueFrom(this.view, seat, people) }));
      const [next] = dues.filter(({ due }) => due).sort((a) => (a.due.kind === 'review' ? 1 : -1));
      if (!next) return remarks;
      for (const move of ai.talk(this.view, next.seat, { seed: 1, ...thinking })) {
        this.play(move, next.seat);
        remarks.push(move.remark);
      }
    }
  }

  playAutomaticMoves(seats = this.G.players.keys()) {
    for (const seat of seats) {
      const move = !this.G.result && automaticMove(this.view, seat);
      if (move) this.play(move, seat);
    }
  }

  /** Plays the policy's next answer, and returns it. */
  ask(policy, thinking = {}) {
    const seat = this.G.current;
    const moves = policy(this.view, seat, { seed: 1, ...thinking });
    for (const move of moves) if (!this.G.result) this.play(move, seat);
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

/** The middle of a game. The network has never seen an empty map, and rates one poorly. */
export const MIDGAME = {
  regions: { 2: { yellow: 2 }, 3: { black: 2 }, 5: { yellow: 2, black: 2 } },
  outbreaks: 4,
  track: 11,
};
