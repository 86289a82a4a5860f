import type { Seat } from '../../../core';
import type { Fact } from '../../rules';

/** Milliseconds for which a fact stays on show. Those not listed do not pause the playback. */
const PAUSES: Partial<Record<Fact['type'], number>> = {
  moved: 420,
  built: 600,
  treated: 450,
  swept: 450,
  shared: 800,
  cured: 1500,
  eradicated: 1300,
  retrieved: 600,
  event: 900,
  infectionRemoved: 700,
  discarded: 450,
  drew: 800,
  epidemic: 1900,
  intensified: 1200,
  infectionCard: 550,
  infectionSkipped: 1100,
  cubes: 500,
  blocked: 850,
  outbreak: 1300,
  collected: 450,
  specimensReturned: 600,
  recovered: 800,
  actionsGained: 700,
  roleChanged: 1300,
  storedDiscarded: 600,
  previewed: 1500,
  pawnLent: 900,
  strainNamed: 1700,
  strainCard: 2400,
  cubesLost: 1100,
  resurfaced: 1500,
  extraFlip: 900,
  mutation: 2000,
  mutationFlip: 1000,
  bottomCard: 550,
};

const OWN_STEP = 140;
const QUICK_CUBE = 330;
const OWN_ROUTINE: Fact['type'][] = [
  'built',
  'treated',
  'shared',
  'retrieved',
  'event',
  'discarded',
  'collected',
  'recovered',
  'actionsGained',
  'pawnLent',
];

/** A player is not kept waiting to be told what they have just done themselves. */
export function durationOf(fact: Fact, viewer: Seat | null): number {
  const own = 'seat' in fact && fact.seat === viewer;
  if (own && fact.type === 'moved') return OWN_STEP;
  if (own && OWN_ROUTINE.includes(fact.type)) return 0;
  if (fact.type === 'cubes' && (fact.cause === 'setup' || fact.cause === 'outbreak'))
    return QUICK_CUBE;
  return PAUSES[fact.type] ?? 0;
}
