import type { Assignment, Wish } from '../../../src/games/core/talk';
import { REGIONS, type TheCure } from '../../../src/games/the-cure/rules';
import type { Step } from '../../team/game';
import { currentRegion, currentRole, regionAt, type Position } from '../model/position';
import { GIVES_FREELY } from '../model/tables';
import { deedsOf, isMeansOf, type CureDeed } from './deeds';

function wishFor(deed: CureDeed, after: Position): Wish<TheCure> | null {
  switch (deed.type) {
    case 'treatedIn':
      return { type: 'treat', region: deed.region };
    case 'sampled':
      return { type: 'sample', color: deed.color };
    case 'cleared':
      return { type: 'clear' };
    case 'gave': {
      const { color, other } = deed;
      const here = currentRegion(after);
      return after[regionAt(other)] === here && !GIVES_FREELY[currentRole(after)]
        ? { type: 'handOver', color, other, region: REGIONS[here] }
        : { type: 'send', color, other };
    }
    case 'lifted':
      return { type: 'lift', pawn: deed.pawn, region: deed.region };
    case 'bought':
      return { type: 'buy', event: deed.event };
    case 'tried':
      return { type: 'cure', color: deed.color };
    default:
      return null;
  }
}

/** What a plan does, as tasks. A flight or a parcel stands for the event that it took. */
export function assignmentsIn({ seat, decision, after }: Step<Position>): Assignment<TheCure>[] {
  const deeds = deedsOf(decision, after);
  return deeds
    .filter((deed) => !deeds.some((other) => isMeansOf(deed, other, after)))
    .flatMap((deed) => wishFor(deed, after) ?? [])
    .map((wish) => ({ to: seat, wish }));
}
