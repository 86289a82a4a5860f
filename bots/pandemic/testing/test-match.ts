import { klona } from 'klona/json';
import { validateMove, silentEffects } from '../../../src/games/core';
import { startPlay } from '../../../src/games/core/advance';
import { hear, settle } from '../../../src/games/core/talk';
import { pandemicRules } from '../../../src/games/pandemic/game';
import { apply, CITIES, cityCards, COLORS, viewFor } from '../../../src/games/pandemic/rules';
import { Random } from '../../search';
import { seededChance } from '../../search/seeded-chance';
import { automaticMove } from '../automatic-move';
import { dealGame } from '../model/deal';

const MOST_ANSWERS = 600;

/** A game under the real rules, without boardgame.io's reducer, which would slow the tests. */
export class TestMatch {
  constructor(G, seed = 0) {
    this.G = G;
    this.random = new Random(seed);
    this.effects = silentEffects(seededChance(this.random));
  }

  static dealt(seed, seats, options = {}) {
    const defaults = { epidemics: 4, edition: 2, openHands: true, consent: 'assume' };
    const state = dealGame(new Random(seed), seats, { ...defaults, ...options });
    return new TestMatch(startPlay(state, {}), ~seed);
  }

  fork() {
    return new TestMatch(klona(this.G));
  }

  view(seat) {
    return viewFor(this.G, seat);
  }

  play(seat, move) {
    const { refusal } = validateMove(pandemicRules, this.G, seat, move.name, move);
    if (refusal) throw new Error(`Seat ${seat}: ${JSON.stringify(move)} is ${refusal.code}.`);
    const { G } = this;
    const { tasks } = pandemicRules;
    if (move.name === 'say') {
      G.talk = hear(tasks, this.view(null), G.talk, seat, move.remark);
      return;
    }
    const facts = [];
    apply(G, seat, move, { ...this.effects, note: (fact) => facts.push(fact) });
    facts.forEach((fact) => this.effects.note(fact));
    G.talk = settle(tasks, this.view(null), G.talk, { mover: seat, facts }).talk;
  }

  makeAutomaticMoves(seat) {
    for (let move; (move = automaticMove(this.view(seat), seat));) this.play(seat, move);
  }

  /** Seat 0 is a difficult person: it tells nothing, asks for anything, and often declines. */
  playOutWithPerson(policy, thinking) {
    const { G, random } = this;
    const pick = (items) => items[random.below(items.length)];
    for (let answers = 0; !G.result; answers++) {
      if (answers > MOST_ANSWERS) throw new Error('The game is going round in circles.');
      for (let seat = 1; seat < G.players.length; seat++) this.makeAutomaticMoves(seat);
      if (G.current > 0 && random.below(4) === 0) {
        const wish = pick([
          { type: 'meet', city: pick(CITIES) },
          { type: 'treat', city: pick([...Object.keys(G.cubes), pick(CITIES)]) },
          { type: 'keep', color: pick(COLORS) },
          { type: 'give', card: pick([...cityCards(G.players[G.current]), pick(CITIES)]) },
        ]);
        this.play(0, { name: 'say', remark: { kind: 'ask', to: G.current, wish } });
        const promise = { kind: 'answer', to: 0, wish, verdict: 'underway', cost: 0 };
        this.play(G.current, { name: 'say', remark: promise });
      }
      if (G.step === 'consent' && random.below(2)) this.play(0, { name: 'decline' });
      else this.ask(policy, { ...thinking, people: G.waitingFor[0] === 0 ? [] : [0] });
    }
  }

  /** Plays the next answer of the seat that is awaited. */
  ask(policy, thinking = {}) {
    const [seat] = this.G.waitingFor;
    const moves = policy(this.view(seat), seat, { seed: 1, ...thinking });
    for (const move of moves) if (!this.G.result) this.play(seat, move);
    return moves;
  }
}
