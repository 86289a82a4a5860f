import { useCallback, useMemo, useSyncExternalStore } from 'react';
import { browserTexts } from './storage';

/** A change to the form of anything stored takes a new version, and a migration from this one. */
const PREFIX = 'cordon.v1.';

function parse(text: string | null): unknown {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return null;
  }
}

function subscribe(onChange: () => void) {
  addEventListener('storage', onChange);
  return () => removeEventListener('storage', onChange);
}

const textOf = (key: string) => browserTexts.read(PREFIX + key);

/** `null` if the value is missing or damaged. */
export const readStored = (key: string): unknown => parse(textOf(key));

/** A value that the browser refuses can still be read, until the page is left. */
export function writeStored(key: string, value: unknown): void {
  browserTexts.write(PREFIX + key, JSON.stringify(value));
  // The browser tells only the other tabs.
  dispatchEvent(new Event('storage'));
}

/** Whether the browser has refused the latest value, so that a reload would lose it. */
export const useIsUnstored = (key: string): boolean =>
  useSyncExternalStore(subscribe, () => !browserTexts.isStored(PREFIX + key));

/** `readStored`, kept up to date across components and tabs. */
export function useStored(key: string): unknown {
  const text = useSyncExternalStore(subscribe, () => textOf(key));
  return useMemo(() => parse(text), [text]);
}

/** For code outside a component. It is whatever is stored, so compare it with a known value. */
export const readPreference = (key: string): unknown => readStored(`preference.${key}`);

/** One of `values`, remembered by this browser. */
export function usePreference<const Value>(
  key: string,
  values: readonly Value[],
  fallback: NoInfer<Value>,
): [Value, (value: Value) => void] {
  const stored = useStored(`preference.${key}`);
  const set = useCallback((value: Value) => writeStored(`preference.${key}`, value), [key]);
  return [values.find((value) => value === stored) ?? fallback, set];
}
