// Which person this browser's name, seats and statistics belong to. The home page loads this.
import * as z from 'zod/mini';
import type { StatsChange } from '../../person-protocol';
import { rowsOf, Stored, useStored } from '../../ui/stored';

const personSchema = z.object({
  id: z.string(),
  /** Changes with the key in the browser's cookie, which no script can read. */
  keyID: z.string(),
  /** As the server last had them. */
  name: z.string(),
  statsRevision: z.number(),
  /** The cookie no longer works: its key was revoked, the person was deleted, or it is gone. */
  isShutOut: z.optional(z.boolean()),
  /** The personal link has been offered or shown. */
  knowsLink: z.optional(z.boolean()),
});

export type StoredPerson = z.infer<typeof personSchema>;

export const storedPerson = new Stored<StoredPerson | null>('person', personSchema, null);

export function updatePerson(change: Partial<StoredPerson>): void {
  const person = storedPerson.read();
  const changed = person && { ...person, ...change };
  if (JSON.stringify(changed) !== JSON.stringify(person)) storedPerson.write(changed);
}

/** `null` for a mere visitor. */
export function usePersonID(): string | null {
  const person = useStored(storedPerson);
  return person && !person.isShutOut ? person.id : null;
}

/** The tables at which the others gave this person's seat to a new browser, until that is read. */
export const storedLosses = new Stored('person.losses', rowsOf(z.string()), []);

export const rememberLoss = (matchID: string) =>
  storedLosses.write([...new Set([matchID, ...storedLosses.read()])]);

/** Changes to the statistics that the server has yet to confirm, oldest first. */
export const storedUnsent = new Stored<StatsChange[]>(
  'person.unsent',
  rowsOf(z.object({ id: z.string() })),
  [],
);

export const withID = (change: Omit<StatsChange, 'id'>): StatsChange => ({
  id: crypto.getRandomValues(new Uint32Array(3)).join('-'),
  ...change,
});

/** Until there is a person nothing need be noted: their first change is all that the browser has. */
export function noteStatsChange(change: Omit<StatsChange, 'id'>): void {
  if (storedPerson.read()) storedUnsent.write([...storedUnsent.read(), withID(change)]);
}

const requestSchema = z.object({
  matchID: z.string(),
  number: z.string(),
  credentials: z.string(),
});
export type OwnRequest = z.infer<typeof requestSchema>;

/** This browser's requests to be let back into seats. */
export const storedRequests = new Stored('seatRequests', rowsOf(requestSchema), []);
