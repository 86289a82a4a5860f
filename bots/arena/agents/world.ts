import {
  Match,
  type AnyMove,
  type GameDescriptor,
  type PlayView,
  type Seat,
} from '../../../src/games/core';
import { englishTranslator } from '../../../src/games/core/english';
import { GAME_BOTS } from '../../index';
import { playMatch } from '../../runner';
import { Random } from '../../search/random';
import { seededChance } from '../../search/seeded-chance';
import { createBot } from '../create-bot';

/** A match for an agent to try moves in. It is made of a view and a seed, and so of no secret. */
export class World {
  private readonly match: Match;

  constructor(
    private readonly game: GameDescriptor,
    view: PlayView,
    /** Who looks at it. That seat moves first, even if others are awaited too. */
    private seat: Seat,
    private readonly seed: number,
  ) {
    const start = game.imagine(view, seededChance(new Random(seed)));
    this.match = new Match(game.rules, { start, seed });
  }

  /** Makes each move for the seat that is awaited then, up to the first that is illegal. */
  play(moves: AnyMove[]): { index: number; reason: string } | null {
    const { game, match } = this;
    for (const [index, move] of moves.entries()) {
      const refusal = match.play(this.seat, move);
      if (refusal) {
        return { index, reason: game.words(englishTranslator(game), match.G).refusal(refusal) };
      }
      while (this.makeAutomaticMove());
      this.seat = match.waitingFor[0] ?? this.seat;
    }
    return null;
  }

  async playOut(bot: string, budget?: number): Promise<void> {
    const { game, match, seed } = this;
    const bots = match.G.players.map((_, seat) =>
      createBot(game, bot, { seed: `${seed}/${seat}`, budget }),
    );
    await playMatch(match, await Promise.all(bots));
  }

  describe() {
    const { game, match, seat } = this;
    const view = match.view(seat);
    if (view.result) return { seat: null, view, legalMoves: [] };
    return { seat, view, legalMoves: game.rules.legalMoves(view, seat) };
  }

  /** As the runner does in the real game. Says whether there was one. */
  private makeAutomaticMove(): boolean {
    const { game, match } = this;
    if (match.G.result) return false;
    return match.G.players.some((_, seat) => {
      const move = GAME_BOTS[game.rules.name].automaticMove?.(match.view(seat), seat);
      return move && !match.play(seat, move);
    });
  }
}
