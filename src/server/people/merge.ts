import type { Services } from '../http/services';
import { noPerson, noSuchPerson } from './people';
import { handOverSeats } from './seats';

/**
 * Merges the person with `fromCode` into the one with `intoCode`. Each step may be made again, so a
 * merge that was cut off is finished by the next try.
 *
 * Merges run one at a time, or one could hand seats to a person whom another deletes. On PostgreSQL
 * a lock would keep all of the person's matches locked until the end, so this takes a lease.
 */
export const mergePeople = (
  { matches, people }: Pick<Services, 'matches' | 'people'>,
  fromCode: string,
  intoCode: string,
) =>
  matches.cluster.withLease('merging people', async (lease) => {
    function checkLease(): void {
      if (lease.isLost()) throw new Error('The lease on merging people was lost.');
    }

    // An earlier merge may have given either code to another person.
    const [from, into] = [await people.find(fromCode), await people.find(intoCode)];
    if (!from) throw noPerson();
    if (!into) throw noSuchPerson();
    if (from.id === into.id) return;

    const { revision, ...statistics } = await people.statistics(from.id);
    await people.statistics(into.id, [{ id: `${from.id} ${revision}`, ...statistics }]);
    await handOverSeats(matches, from.id, into.id, checkLease);
    checkLease();
    for (const part of people.parts) await part.merge?.(from.id, into.id);
    if (!into.name) await people.rename(into.id, from.name);
    checkLease();
    await people.remove(from.id, into.id);
  });
