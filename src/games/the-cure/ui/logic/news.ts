import type { Cue } from '../../../../ui';
import type { JournalEntry, Seat } from '../../../core';
import type { Fact, TheCure } from '../../rules';

const HEADLINES: Fact['type'][] = [
  'epidemic',
  'outbreak',
  'cureRoll',
  'cured',
  'event',
  'infectionSkipped',
];

/** What even the briefest spoken update tells `seat`. */
export const isKeyFact = (fact: Fact, seat: Seat | null): boolean =>
  HEADLINES.includes(fact.type) ||
  fact.type === 'ended' ||
  fact.type === 'cureFailed' ||
  ((fact.type === 'rolled' || fact.type === 'gave') &&
    [fact.seat, 'other' in fact && fact.other].includes(seat!));

/**
 * What the animations would have made plain since `seat`'s last move, that move included: the
 * headlines, and the latest infection. A spectator gets the latest move's.
 */
export function recapFor(journal: JournalEntry<TheCure>[], seat: Seat | null): Fact[] {
  const start = journal.findLastIndex(
    (entry) => entry.facts.length > 0 && (seat === null || entry.seat === seat),
  );
  const facts = journal.slice(Math.max(0, start)).flatMap((entry) => entry.facts);
  const infection = facts.findLast(({ type }) => type === 'infected');
  return facts.filter((fact) => fact === infection || HEADLINES.includes(fact.type));
}

const CUES: Partial<Record<Fact['type'], Cue>> = {
  rolled: 'dice',
  cureRoll: 'dice',
  biohazard: 'infect',
  infected: 'infect',
  epidemic: 'epidemic',
  outbreak: 'outbreak',
  moved: 'move',
  shifted: 'treat',
  sampled: 'card',
  gave: 'card',
  event: 'card',
  cured: 'cure',
};

export const cueOf = (fact: Fact): Cue | undefined => CUES[fact.type];
