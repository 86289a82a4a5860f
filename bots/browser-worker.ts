// The entry point of the browser's bot threads.
import { expose } from 'comlink';
import type { PlayView, Seat } from '../src/games/core';
import type { Round } from './analysis/types';
import type { GameSpec } from './arena/play-game';
import { answer, GAME_BOTS } from './index';
import type { TurnReview } from './review/types';
import { DEVICE_TIME_LIMIT, type Hint, type Sketch } from './types';

/** The seed is fixed, so that asking twice about one position gives the same advice. */
const ADVICE = { seed: 1, timeLimit: DEVICE_TIME_LIMIT };

async function load(game: string): Promise<void> {
  await GAME_BOTS[game].loadAi();
}

async function findHints(
  game: string,
  view: PlayView,
  seat: Seat,
  people: Seat[],
): Promise<Hint[]> {
  return (await GAME_BOTS[game].loadAi()).hints(view, seat, { ...ADVICE, people });
}

async function whatIf(game: string, view: PlayView, sketch: Sketch, people: Seat[]) {
  return (await GAME_BOTS[game].loadAi()).whatIf(view, sketch, { ...ADVICE, people });
}

const playGame = async (spec: GameSpec) => (await import('./arena/play-game')).default(spec);

/** Reviews a record's file, and reports each turn as soon as it is judged. */
async function review(file: Uint8Array, onTurn: (turn: TurnReview) => unknown): Promise<void> {
  const { readRecord, toPlaythrough } = await import('../src/records');
  const { analyze } = await import('./review/analyze');
  const playthrough = toPlaythrough(readRecord(file));
  const ai = await GAME_BOTS[playthrough.game.rules.name].loadAi();
  for (const turn of analyze(playthrough, ai.reviewer())) await onTurn(turn);
}

/** Reports the best plans after each of ever longer searches. To call it off, end the worker. */
async function analyze(game: string, view: PlayView, onRound: (round: Round) => unknown) {
  const { findGame } = await import('../src/games');
  const { deepen } = await import('./analysis/plans');
  const ai = await GAME_BOTS[game].loadAi();
  for (const round of deepen(findGame(game)!, ai, view)) await onRound(round);
}

const bots = { load, answer, findHints, whatIf, playGame, review, analyze };

export type BrowserBots = typeof bots;
expose(bots);
