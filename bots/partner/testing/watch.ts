import { GAME_BOTS } from '../..';
import { findGame } from '../../../src/games';
import { Match, say } from '../../../src/games/core';
import { Audit } from '../audit';
import { Checker } from '../checker';
import { Narrator } from '../narrator';

/**
 * What the checker finds when `steps`, each a seat and a move or a remark, follow `start`. Seat 1
 * is a person's. `tasks` replaces some of the game's task rules.
 */
export async function findingsOf(start, steps, tasks = {}) {
  const game = findGame(start.rules.name);
  const rules = { ...game.rules, tasks: { ...game.rules.tasks, ...tasks } };
  const match = new Match(rules, { resume: start.state });
  const { checks, english } = await GAME_BOTS[rules.name].loadPartner();
  const bots = [...match.G.players.keys()].filter((seat) => seat !== 1);
  const checker = new Checker(new Audit(rules, checks, new Narrator(game, english, match.G), bots));
  for (const [seat, step] of steps) {
    const [before, move] = [match.G, step.kind ? say(step) : step];
    expect(match.play(seat, move)).toBeNull();
    const { facts } = match.state.deltalog[0].metadata;
    checker.see({ seat, move, facts, before, after: match.G });
  }
  const { counts, faults } = checker.finish();
  return {
    ...counts,
    kinds: faults.map(({ kind }) => kind),
    texts: faults.map(({ text }) => text),
  };
}

/** Seat 1 asks seat 0, which says yes. */
export const promised = (wish, manner) => [
  [1, { kind: 'ask', to: 0, wish, ...manner }],
  [0, { kind: 'answer', to: 1, wish, verdict: 'granted', cost: 0 }],
];

export const explain = (deed, reason = { type: 'best' }, runnerUp = 0.4) => [
  0,
  { kind: 'explain', deeds: [deed].flat(), reason, chance: 0.5, runnerUp },
];
