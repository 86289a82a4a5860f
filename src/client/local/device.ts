import type { Seat } from '../../games/core';

/** The people who share the device. */
export interface People {
  seats: Seat[];
  /** The people for whom the game waits. */
  awaited: Seat[];
  /** What a person hides from the other people, or `null` if nothing is hidden from them. */
  secretsOf(seat: Seat): string[] | null;
}

/** Who has the device. */
export interface Device {
  /** With no holder, the screen shows a spectator's view. */
  holder: Seat | null;
  /** The holder has yet to say that the others are not looking. */
  isCovered: boolean;
  /** The holder took the device out of turn, and the game is halted meanwhile. */
  isBorrowed: boolean;
  /** The holder's secrets when the device came to them. */
  known: string[];
}

export const UNHELD: Device = { holder: null, isCovered: false, isBorrowed: false, known: [] };

export function handTo(seat: Seat, { awaited, secretsOf }: People): Device {
  const secrets = secretsOf(seat);
  const isBorrowed = !awaited.includes(seat);
  return { holder: seat, isCovered: secrets !== null, isBorrowed, known: secrets ?? [] };
}

/** Gives the device to whoever should have it, or puts it down if the holder has secrets. */
export function release(device: Device, people: People): Device {
  const [next] = people.awaited;
  if (next !== undefined) return handTo(next, people);
  const seat = device.holder ?? people.seats[0];
  return seat === undefined || people.secretsOf(seat) ? UNHELD : { ...UNHELD, holder: seat };
}

/** The device after a move. Whoever has drawn cards keeps it until they have had a look. */
export function follow(device: Device, people: People): Device {
  const { holder, isCovered, isBorrowed, known } = device;
  if (holder === null) return release(device, people);
  if (people.awaited.includes(holder)) return { ...device, isBorrowed: false };
  if (isBorrowed) return device;
  const hasDrawn = people.secretsOf(holder)?.some((secret) => !known.includes(secret));
  const stays = !isCovered && (hasDrawn || people.awaited.length === 0);
  return stays ? device : release(device, people);
}
