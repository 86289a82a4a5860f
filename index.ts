// What `import … from 'cordon'` gives: see docs/own-bot.md. Whatever is here is promised for good.
import type { Bot } from 'boardgame.io/ai';
import { loadPolicy } from './bots';
import { PolicyBot } from './bots/runner';
import { Random } from './bots/search/random';
import { seededChance } from './bots/search/seeded-chance';
import type { BotLevel, Policy } from './bots/types';
import { findGame } from './src/games';
import { createGame, Match, type GameTypes, type PlayView, type Rules } from './src/games/core';
import { theCureRules } from './src/games/the-cure/game';
import { parseRecord, replay, writeRecord, type RecordFile, type Replay } from './src/records';

export type { OwnBot } from './bots/arena/own-bot';
export { pandemicGame, pandemicRules } from './src/games/pandemic/game';
export type { Pandemic } from './src/games/pandemic/rules';
export type { TheCure } from './src/games/the-cure/rules';
export { InvalidRecord } from './src/records';
export { Match, theCureRules };
export type { BotLevel, GameTypes, PlayView, Policy, RecordFile, Rules };

export const theCureGame = createGame(theCureRules);

/** One of Cordon's own bots. */
export const loadBot = <T extends GameTypes>(rules: Rules<T>, level: BotLevel) =>
  loadPolicy(rules.name, level) as Promise<Policy<T>>;

/** A policy as a boardgame.io `Bot`. Its `play` takes a state whose `G` is the seat's view. */
export const toBoardgameBot = <T extends GameTypes>(
  rules: Rules<T>,
  policy: Policy<T>,
  { seed, budget }: { seed: string | number; budget?: number },
): Bot => new PolicyBot({ rules, policy: policy as Policy, seed, budget });

/** A match that looks like `view`, with all that is hidden drawn at random: a world to search. */
export function imagine<T extends GameTypes>(rules: Rules<T>, view: PlayView<T>, seed: number) {
  const start = findGame(rules.name)!.imagine(view, seededChance(new Random(seed)));
  return new Match(rules, { start, seed });
}

/** The record of a match that was dealt or replayed, ready for `JSON.stringify`. */
export const recordOf = <T extends GameTypes>(match: Match<T>): RecordFile =>
  writeRecord(findGame(match.rules.name)!, match);

/** Plays a record's JSON as far as its moves are legal, or throws `InvalidRecord`. */
export const replayRecord = (json: unknown): Replay => replay(parseRecord(json));
