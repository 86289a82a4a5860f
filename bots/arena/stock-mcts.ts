import type { State } from 'boardgame.io';
import { Bot, MCTSBot } from 'boardgame.io/ai';
import { Match, type Chance, type GameDescriptor, type PlayView } from '../../src/games/core';
import { enumerateFor } from '../runner';

// About a second a turn, which is what our own bots may spend. MCTSBot's defaults take minutes a turn.
const ITERATIONS = 20;
const PLAYOUT_DEPTH = 25;

/** boardgame.io's `MCTSBot`, without the secrets: it searches one guess at the hidden cards and dice. */
export class StockMctsBot extends Bot {
  constructor(
    private readonly game: GameDescriptor,
    seed: string,
    private readonly iterations = ITERATIONS,
  ) {
    super({ enumerate: enumerateFor(game.rules), seed });
  }

  private readonly guesses: Chance = {
    pick: (_queue, options) => options[this.random(options.length)],
    shuffle: (_queue, items) => {
      const rest = [...items];
      return items.map(() => rest.splice(this.random(rest.length), 1)[0]);
    },
  };

  play({ G }: State<PlayView>, playerID: string) {
    const { rules, imagine } = this.game;
    const seed = this.random();
    const guess = new Match(rules, { start: imagine(G, this.guesses), seed });
    const search = new MCTSBot({
      // MCTSBot understands a score, and not our outcome.
      game: { ...guess.game, endIf: ({ G }) => G.result && { score: Number(G.result.won) } },
      enumerate: enumerateFor(rules),
      seed,
      iterations: this.iterations,
      playoutDepth: PLAYOUT_DEPTH,
    });
    // Left alone, MCTSBot would always move the first active seat, and here every seat is active.
    search.enumerate = (state: PlayView, ctx, asked) => {
      const awaited = rules.waitingFor(state);
      const seat = awaited.includes(Number(asked)) ? asked : String(awaited[0]);
      return state.result ? [] : this.enumerate(state, ctx, seat);
    };
    return search.play(guess.state, playerID);
  }
}
