import i18next from 'i18next';
import { useEffect, useState } from 'react';

/** The `Date` header counts whole seconds, so a smaller difference says nothing. */
const NOTABLE_SKEW = 2000;
let skew = 0;

/** Deadlines are in the server's time, which a device's clock may be far from. */
export function noteServerTime(response: Response): void {
  const difference = Date.parse(response.headers.get('Date') ?? '') - Date.now();
  skew = Math.abs(difference) > NOTABLE_SKEW ? difference : 0;
}

export const serverTime = () => Date.now() + skew;

/** The server's time, once a second. */
export function useServerTime(): number {
  const [now, setNow] = useState(serverTime);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverTime()), 1000);
    return () => clearInterval(timer);
  }, []);
  return now;
}

const UNITS = [
  { unit: 'day', length: 86_400_000 },
  { unit: 'hour', length: 3_600_000 },
  { unit: 'minute', length: 60_000 },
  { unit: 'second', length: 1000 },
];

const sayAmount = (amount: number, unit: string, unitDisplay: 'long' | 'short') =>
  new Intl.NumberFormat(i18next.language, { style: 'unit', unit, unitDisplay }).format(amount);

/** Such as "3 days" or "40 seconds". */
export function sayDuration(milliseconds: number, unitDisplay: 'long' | 'short' = 'long'): string {
  const { unit, length } = UNITS.find(({ length }) => milliseconds >= length) ?? UNITS.at(-1)!;
  return sayAmount(Math.max(0, Math.round(milliseconds / length)), unit, unitDisplay);
}

/** Such as "2 days 14 hr". It rounds down, so that nobody counts on time that they lack. */
export function sayTimeLeft(milliseconds: number): string {
  const index = UNITS.findIndex(({ length }) => milliseconds >= length);
  if (index === -1) return sayAmount(0, 'second', 'short');
  const [large, small] = UNITS.slice(index);
  const first = sayAmount(Math.floor(milliseconds / large.length), large.unit, 'short');
  const rest = small?.length > 1000 ? Math.floor((milliseconds % large.length) / small.length) : 0;
  return rest > 0 ? `${first} ${sayAmount(rest, small.unit, 'short')}` : first;
}
