import type { Cue, Presentation } from '../../../../ui';
import type { Seat } from '../../../core';
import type { Fact } from '../../rules';

/** Whether a fact tells the viewer more than what they have just done themselves. */
export const isNews = (fact: Fact, viewer: Seat | null): boolean =>
  !('seat' in fact) || fact.seat !== viewer || ['drew', 'turn', 'previewed'].includes(fact.type);

const CUES: Partial<Record<Fact['type'], Cue>> = {
  moved: 'move',
  built: 'treat',
  treated: 'treat',
  swept: 'treat',
  shared: 'card',
  drew: 'card',
  discarded: 'card',
  event: 'card',
  retrieved: 'card',
  cubes: 'infect',
  outbreak: 'outbreak',
  epidemic: 'epidemic',
  cured: 'cure',
  eradicated: 'cure',
  collected: 'treat',
  recovered: 'card',
  roleChanged: 'card',
  mutation: 'epidemic',
};

/** At a table the big screen makes the sounds, so that the phones do not echo it. */
export const cueOf = (fact: Fact, presentation: Presentation | undefined): Cue | undefined =>
  presentation === 'handset' ? undefined : CUES[fact.type];

const KEY_FACTS: Fact['type'][] = [
  'epidemic',
  'outbreak',
  'cured',
  'eradicated',
  'ended',
  'roleChanged',
  'strainNamed',
  'strainCard',
  'resurfaced',
  'mutation',
];

export const isKeyFact = (fact: Fact, viewer: Seat | null): boolean =>
  KEY_FACTS.includes(fact.type) ||
  ('seat' in fact && fact.seat === viewer) ||
  ('pawn' in fact && fact.pawn === viewer);
