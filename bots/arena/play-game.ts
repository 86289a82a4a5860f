import { findGame } from '../../src/games';
import { Match, type AnyMove, type AnyView, type Outcome, type Seat } from '../../src/games/core';
import { englishTranslator } from '../../src/games/core/english';
import { writeRecord, type RecordFile } from '../../src/records';
import { IllegalMove, playMatch } from '../runner';
import { createBot } from './create-bot';

/** A game takes a few hundred moves, so a bot that makes this many is in a loop. */
const MOST_MOVES = 10_000;

export interface GameSpec {
  game: string;
  /** By seat: the name of a built-in bot, or the path of somebody's own. */
  bots: string[];
  options: object;
  seed: string;
  budget?: number;
  keepRecord: boolean;
}

export interface GameResult {
  outcome: Outcome;
  /** The last position, as a spectator sees it. */
  ending: AnyView;
  turns: number;
  thinkingMs: number;
  record?: RecordFile;
}

/** One game through the real rules, with random roles. */
export default async function playGame(spec: GameSpec, create = createBot): Promise<GameResult> {
  const { options, seed, budget } = spec;
  const game = findGame(spec.game)!;
  const setupData = { ...options, randomRoles: true };
  const match = new Match(game.rules, { seats: spec.bots.length, setupData, seed });
  const bots = await Promise.all(
    spec.bots.map((name, seat) => create(game, name, { seed: `${seed}/${seat}`, budget })),
  );
  const who = (seat: Seat) => `${spec.bots[seat]} in seat ${seat}`;

  function onMove(seat: Seat, { name }: AnyMove) {
    if (match.state._stateID <= MOST_MOVES) return;
    throw new Error(`${who(seat)} is still playing ${name} after ${MOST_MOVES} moves.`);
  }
  const { thinkingMs } = await playMatch(match, bots, { onMove }).catch((error) => {
    if (!(error instanceof IllegalMove)) throw error;
    const why = game.words(englishTranslator(game), match.G).refusal(error.refusal);
    throw new Error(
      `${who(error.seat)} tried ${JSON.stringify(error.move)}, which is illegal. ${why}`,
    );
  });

  const { result, turn } = match.G;
  const record = spec.keepRecord ? writeRecord(game, match) : undefined;
  return { outcome: result!, ending: match.view(null), turns: turn, thinkingMs, record };
}
