import { findGame } from '../../src/games';
import {
  Match,
  type AnyMove,
  type AnyView,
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
  /** By seat: the name of a built-in bot, or the path of somebody's own. */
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
  record?: RecordFile;
  /** At a table with a partner. */
  talk?: TalkResult;
}

export const dealMatch = (
  rules: Rules,
  seats: number,
  { options, roles, seed }: Pick<GameSpec, 'options' | 'roles' | 'seed'>,
) => new Match(rules, { seats, setupData: { ...options, roles, randomRoles: true }, seed });

/** One game through the real rules. */
export default async function playGame(spec: GameSpec, create = createBot): Promise<GameResult> {
  const { seed, budget } = spec;
  const game = findGame(spec.game)!;
  const match = dealMatch(game.rules, spec.bots.length, spec);
  const bots = await Promise.all(
    spec.bots.map((name, seat) => create(game, name, { seed: `${seed}/${seat}`, budget })),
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
  const { thinkingMs } = await playing.catch((error) => {
    if (!(error instanceof IllegalMove)) throw error;
    const why = game.words(englishTranslator(game), match.G).refusal(error.refusal);
    throw new Error(
      `${who(error.seat)} tried ${JSON.stringify(error.move)}, which is illegal. ${why}`,
    );
  });

  const { result, turn } = match.G;
  const record = spec.keepRecord ? writeRecord(game, match) : undefined;
  const talk = table?.finish();
  return { outcome: result!, ending: match.view(null), turns: turn, thinkingMs, record, talk };
}
