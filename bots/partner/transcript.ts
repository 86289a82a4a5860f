import type { AnyFact } from '../../src/games/core';
import { saidIn } from './audit';
import type { Narrator } from './narrator';
import type { Moment } from './types';

/** What seats did and said at one moment, and then the heading of a turn that it began. */
export function linesOf(narrator: Narrator, moment: Moment): string[] {
  const sentences = (facts: AnyFact[]) => facts.flatMap((fact) => narrator.fact(fact) ?? []);
  const turns = moment.facts.filter(({ type }) => type === 'turn');
  const deeds = moment.facts.filter((fact) => 'seat' in fact && !turns.includes(fact));
  return [
    ...(moment.after.asides > 0 ? [] : sentences(deeds).map((line) => `      ${line}`)),
    ...saidIn(moment).map((said) => `  ${narrator.said(said)}`),
    ...sentences(turns),
  ];
}
