import { findGame } from '../../src/games';
import { fromAction, Match, type AnyView, type Outcome } from '../../src/games/core';
import { englishVoice } from '../../src/games/core/english';
import { writeRecord, type RecordFile } from '../../src/records';
import { reflex } from '../duty';
import { createBot, type Entrant } from './entrants';

/** A game takes a few hundred, so a bot that gets here is going round in circles. */
const MOST_MOVES = 10_000;

export interface Fixture {
  game: string;
  /** By seat. */
  entrants: Entrant[];
  options: object;
  seed: string;
  budget?: number;
  keepRecord: boolean;
}

export interface Played {
  outcome: Outcome;
  /** The last position, as a spectator sees it. */
  ending: AnyView;
  turns: number;
  thinkingMs: number;
  record?: RecordFile;
}

function playReflexes(match: Match): void {
  for (const seat of match.G.players.keys()) {
    for (let move; (move = reflex(match.rules.name, match.view(seat), seat));) {
      if (match.play(seat, move)) throw new Error(`Seat ${seat} may not ${move.name}.`);
    }
  }
}

/** One game through the real rules, in which each bot sees its own seat's view alone. */
export default async function playGame(fixture: Fixture, create = createBot): Promise<Played> {
  const { entrants, options, seed, budget } = fixture;
  const game = findGame(fixture.game)!;
  const setupData = { ...options, randomRoles: true };
  const match = new Match(game.rules, { seats: entrants.length, setupData, seed });
  const bots = await Promise.all(
    entrants.map((entrant, seat) => create(game, entrant, { seed: `${seed}/${seat}`, budget })),
  );

  let [turns, thinkingMs] = [1, 0];
  while (!match.G.result) {
    playReflexes(match);
    const [seat] = match.waitingFor;
    const { current } = match.G;
    const seen = { ...match.state, G: match.view(seat), plugins: {}, deltalog: [] };
    const started = performance.now();
    const { action } = await bots[seat].play(seen, String(seat));
    thinkingMs += performance.now() - started;

    const move = fromAction(action);
    const refusal = match.play(seat, move);
    const who = `${entrants[seat]} in seat ${seat}`;
    if (refusal) {
      const why = game.words(englishVoice(game), match.G).refusal(refusal);
      throw new Error(`${who} tried ${JSON.stringify(move)}, which is illegal. ${why}`);
    }
    if (match.state._stateID > MOST_MOVES) {
      throw new Error(`${who} is still playing ${move.name} after ${MOST_MOVES} moves.`);
    }
    if (match.G.current !== current) turns += 1;
  }
  const record = fixture.keepRecord ? writeRecord(game, match) : undefined;
  return { outcome: match.G.result, ending: match.view(null), turns, thinkingMs, record };
}
