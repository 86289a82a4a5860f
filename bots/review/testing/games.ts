import { findGame } from '../../../src/games';
import { Match } from '../../../src/games/core';
import { branch, parseRecord, toPlaythrough, writeRecord } from '../../../src/records';
import { GAME_BOTS, loadPolicy } from '../..';
import { playMatch, PolicyBot } from '../../runner';
import { analyze } from '../analyze';

const SETUP = {
  pandemic: { epidemics: 6, openHands: true },
  'the-cure': { difficulty: 'standard' },
};

/**
 * The record of a game's first `turns` turns between two bots. `meddle(moves, view)` may answer
 * with other moves than the bot's own.
 */
export async function recordOfBots(
  game,
  { level = 'expert', seed, turns = Infinity, meddle, budget },
) {
  const descriptor = findGame(game);
  const setupData = { ...SETUP[game], randomRoles: true };
  const match = new Match(descriptor.rules, { seats: 2, setupData, seed });
  const own = await loadPolicy(game, level);
  function policy(view, seat) {
    const moves = own(view, seat, { seed: match.log.length, budget });
    return meddle?.(moves, view) ?? moves;
  }
  const bots = match.G.players.map(() => new PolicyBot({ rules: match.rules, policy }));
  await playMatch(match, bots, { until: () => match.G.turn > turns, skipsAutomaticMoves: true });
  return writeRecord(descriptor, match);
}

export async function reviewOf(record) {
  const reviewer = (await GAME_BOTS[record.game].loadAi()).reviewer();
  return [...analyze(toPlaythrough(parseRecord(record)), reviewer)];
}

/** The record of the turns numbered `first` to `last`, which is quicker to review than the whole. */
export function excerpt(record, first, last) {
  const playthrough = toPlaythrough(parseRecord(record));
  const [start, end] = [playthrough.turns[first - 1], playthrough.turns[last - 1]];
  return { ...branch(playthrough, start), moves: record.moves.slice(start.from, end.to) };
}
