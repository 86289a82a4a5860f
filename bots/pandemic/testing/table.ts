import { say, tasksOf } from '../../../src/games/core';
import { dueFrom } from '../../team/due';
import { ai } from '../ai';
import { automaticMove } from '../automatic-move';
import { midGame } from './positions';

/** A match in which seat 0 is a person and the others are bots. It keeps all that was played. */
export class Table {
  constructor(parts, { level = 'expert', standIns = [] } = {}) {
    this.match = midGame({ ...parts, rules: { consent: 'ask', ...parts.rules } });
    this.policy = ai.policy(level);
    this.standIns = standIns;
    this.thinking = { seed: 1, budget: 4, effort: 0.5, people: [0] };
    this.played = [];
    this.endings = [];
    this.makeAutomaticMoves();
  }

  get G() {
    return this.match.G;
  }

  get tasks() {
    return tasksOf(this.G.talk);
  }

  remarks(kind) {
    return this.played.flatMap(({ remark }) => (remark?.kind === kind ? remark : []));
  }

  play(seat, ...moves) {
    for (const move of moves) {
      const { lastId } = this.G.talk;
      expect(this.match.play(seat, move)).toBeNull();
      this.played.push(move);
      for (const { id, remark } of this.G.talk.remarks)
        if (id > lastId && remark.kind === 'ended') this.endings.push(remark);
    }
  }

  makeAutomaticMoves() {
    for (let seat = 1; seat < this.G.players.length; seat++) {
      const next = () => automaticMove(this.match.view(seat), seat, this.standIns.includes(seat));
      for (let move; (move = next());) this.play(seat, move);
    }
  }

  /** Has a bot say what it owes the table, and returns the last remark. */
  talk(seat) {
    expect(dueFrom(this.G, seat, [0])).not.toBeNull();
    const moves = ai.talk(this.match.view(null), seat, this.thinking);
    this.play(seat, ...moves);
    this.makeAutomaticMoves();
    return moves.at(-1).remark;
  }

  /** Returns the answer. */
  ask(to, wish, rest) {
    this.play(0, say({ kind: 'ask', to, wish, ...rest }));
    return this.talk(to);
  }

  /** Makes a promise stand, whatever the bot would have answered. */
  agree(to, wish, rest) {
    this.play(0, say({ kind: 'ask', to, wish, ...rest }));
    this.play(to, say({ kind: 'answer', to: 0, wish, verdict: 'granted', cost: 0 }));
  }

  /** Plays the next answer of the bot that is awaited. */
  step() {
    const [seat] = this.match.waitingFor;
    const moves = this.policy(this.match.view(seat), seat, this.thinking);
    this.play(seat, ...moves);
    this.makeAutomaticMoves();
    return moves;
  }

  /** Plays on until the person is awaited. */
  playBots() {
    while (!this.G.result && !this.match.waitingFor.includes(0)) this.step();
  }
}
