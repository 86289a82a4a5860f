// The part of the browser's storage that belongs to its person. Saves and settings are the device's.
import * as z from 'zod/mini';
import type { Me, PersonSeat, Statistics } from '../../person-protocol';
import { storedOrders } from '../../ui/standing-orders';
import { rowsOf, Stored } from '../../ui/stored';
import { storedAttempts, type Attempt } from '../daily/attempts';
import { storedStats } from '../stats/tallies';
import { rememberName } from '../stored-name';
import { addSeats, seatSchema, storedEnded, storedSeats } from '../stored-seats';
import { storedLosses, storedPerson, storedUnsent, withID } from './stored-person';

/** By person. A seat that came by somebody else's link is known to this browser alone. */
const storedAside = new Stored('person.aside', z.record(z.string(), rowsOf(seatSchema)), {});

/** The seats that the server has been shown for this person. Some are another person's. */
export const storedShown = new Stored('person.shown', rowsOf(z.string()), []);

const readStatistics = (): Statistics => ({
  ...storedStats.read(),
  attempts: storedAttempts.read(),
});

export function writeStatistics({ tallies, counted, attempts }: Statistics): void {
  storedStats.write({ tallies, counted });
  storedAttempts.write(attempts as Attempt[]);
}

export function hasSomethingToKeep(): boolean {
  const { tallies, attempts } = readStatistics();
  return storedSeats.read().length + tallies.length + attempts.length > 0;
}

export function forgetPerson(): void {
  storedPerson.write(null);
  storedUnsent.write([]);
  storedSeats.write([]);
  storedEnded.write([]);
  storedLosses.write([]);
  storedOrders.write(null);
  rememberName('');
  writeStatistics({ tallies: [], counted: [], attempts: [] });
}

/** Empties the storage for another person. The server has all but some seats of the last one. */
export function setPersonAside(id: string): void {
  storedAside.write({ ...storedAside.read(), [id]: storedSeats.read() });
  forgetPerson();
}

/** Gives whatever the storage holds to `person`. */
export function adopt({ id, keyID, name }: NonNullable<Me['person']>): void {
  const { [id]: seats = [], ...aside } = storedAside.read();
  storedAside.write(aside);
  addSeats(seats);
  storedShown.write([]);
  storedUnsent.write([withID(readStatistics())]);
  if (name) rememberName(name);
  storedPerson.write({ id, keyID, name, statsRevision: -1 });
}

/** After a change of key, the credentials that the browser had may no longer work. */
export function renewCredentials(seats: PersonSeat[]): void {
  const renewed = storedSeats
    .read()
    .map(
      (own) =>
        seats.find(
          ({ matchID, playerID }) => matchID === own.matchID && playerID === own.playerID,
        ) ?? own,
    );
  storedSeats.write(renewed);
}
