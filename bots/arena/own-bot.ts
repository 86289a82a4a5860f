import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { klona } from 'klona/json';
import { z } from 'zod';
import type { GameTypes, PlayView, Rules, Seat } from '../../src/games/core';
import type { AsyncPolicy } from '../runner';

/** The default export of a file that `--bot` names. It gives a move, or a plan of several. */
export type OwnBot<T extends GameTypes = GameTypes> = (
  view: PlayView<T>,
  seat: Seat,
  context: { rules: Rules<T>; seed: number; budget?: number },
) => T['move'] | T['move'][] | Promise<T['move'] | T['move'][]>;

const planSchema = z.array(z.looseObject({ name: z.string() })).min(1);

/** What was thrown, with the part of its stack that is above the arena. */
function describe(thrown: unknown): string {
  if (!(thrown instanceof Error)) return inspect(thrown);
  const frames = thrown.stack?.split('\n').filter((line) => /^\s+at /.test(line)) ?? [];
  const below = frames.findIndex((frame) => frame.includes(import.meta.url));
  const above = frames.slice(0, below < 0 ? undefined : below);
  return [String(thrown), ...above.filter((frame) => !frame.includes('node:'))].join('\n');
}

export async function loadOwnBot(file: string, rules: Rules): Promise<AsyncPolicy> {
  const { default: decide } = await import(pathToFileURL(file).href).catch((thrown) => {
    throw new Error(`${file} cannot be loaded: ${describe(thrown)}`);
  });
  if (typeof decide !== 'function') {
    throw new Error(`${file} must have a function (view, seat, context) as its default export.`);
  }

  return async (view, seat, { seed, budget }) => {
    let answer: unknown;
    // A view shares objects with the match, which the bot must not be able to change.
    const copy = klona(view);
    try {
      answer = await decide(copy, seat, { rules, seed, budget });
    } catch (thrown) {
      throw new Error(`${file} in seat ${seat} threw ${describe(thrown)}`, { cause: thrown });
    }
    const plan = planSchema.safeParse([answer].flat()).data;
    if (plan) return plan;
    const expected = 'a move such as { name: "endActions" }, or a list of moves';
    throw new Error(`${file} in seat ${seat} returned ${inspect(answer)}, and not ${expected}.`);
  };
}
