import type { Bot } from 'boardgame.io/ai';
import { findGame } from '../../src/games';
import {
  Match,
  type AnyMove,
  type AnyView,
  type GameDescriptor,
  type Outcome,
  type Rules,
  type Seat,
} from '../../src/games/core';
import { englishTranslator } from '../../src/games/core/english';
import { writeRecord, type RecordFile } from '../../src/records';
import type { TalkResult } from '../partner/report';
import { IllegalMove, playMatch } from '../runner';
import { createBot } from './create-bot';

/** A game takes a few hundred moves, so a bot that makes this many is in a loop. */
const MOST_MOVES = 10_000;

/** How the first seat plays, if it counts as a person's. */
export const PARTNERS = ['scripted', 'following', 'ignoring'] as const;

export interface GameSpec {
  game: string;
  /** By seat: the name of a built-in bot, the path of somebody's own, or `exec:` and a command. */
  bots: string[];
  options: object;
  /** By seat. Without them, roles are random. */
  roles?: string[];
  seed: string;
  budget?: number;
  keepRecord: boolean;
  partner?: (typeof PARTNERS)[number];
  printsTalk?: boolean;
}

export interface GameResult {
  outcome: Outcome;
  /** The last position, as a spectator sees it. */
  ending: AnyView;
  turns: number;
  thinkingMs: number;
  /** The moves that bots chose, which leaves out the automatic ones. */
  decisions: number;
  record?: RecordFile;
  /** At a table with a partner. */
  talk?: TalkResult;
}

/** How bots are made, and told of the end. */
export interface Seating {
  createBot(
    game: GameDescriptor,
    name: string,
    at: { seat: Seat; seed: string; budget?: number },
  ): Promise<Bot>;
  onEnd?(match: Match): Promise<unknown>;
}

export const dealMatch = (
  rules: Rules,
  seats: number,
  { options, roles, seed }: Pick<GameSpec, 'options' | 'roles' | 'seed'>,
) => new Match(rules, { seats, setupData: { ...options, roles, randomRoles: true }, seed });

/** One game through the real rules. */
export default async function playGame(
  spec: GameSpec,
  seating: Seating = { createBot },
): Promise<GameResult> {
  const { seed, budget } = spec;
  const game = findGame(spec.game)!;
  const match = dealMatch(game.rules, spec.bots.length, spec);
  const bots = await Promise.all(
    spec.bots.map((name, seat) =>
      seating.createBot(game, name, { seat, seed: `${seed}/${seat}`, budget }),
    ),
  );
  const table =
    spec.partner && (await (await import('./partner-table')).seatPartner(game, match, spec, bots));
  const who = (seat: Seat) => `${spec.bots[seat]} in seat ${seat}`;

  function onMove(seat: Seat, move: AnyMove) {
    table?.options.onMove(seat, move);
    if (match.state._stateID <= MOST_MOVES) return;
    throw new Error(`${who(seat)} is still playing ${move.name} after ${MOST_MOVES} moves.`);
  }
  const playing = playMatch(match, table?.bots ?? bots, { ...table?.options, onMove });
  const thinking = await playing.catch((error) => {
    if (!(error instanceof IllegalMove)) throw error;
    const why = game.words(englishTranslator(game), match.G).refusal(error.refusal);
    throw new Error(
      `${who(error.seat)} tried ${JSON.stringify(error.move)}, which is illegal. ${why}`,
    );
  });

  await seating.onEnd?.(match);

  const { result, turn } = match.G;
  const record = spec.keepRecord ? writeRecord(game, match) : undefined;
  const talk = table?.finish();
  return { outcome: result!, ending: match.view(null), turns: turn, ...thinking, record, talk };
}
