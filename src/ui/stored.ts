import { useCallback, useMemo, useSyncExternalStore } from 'react';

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

/** Preferences that the browser had no room for. They last as long as the tab. */
const unstored = new Map<string, string>();

const textOf = (key: string) => unstored.get(key) ?? localStorage.getItem(PREFIX + key);

/** `null` if the value is missing or damaged. */
export const readStored = (key: string): unknown => parse(textOf(key));

export function writeStored(key: string, value: unknown): void {
  localStorage.setItem(PREFIX + key, JSON.stringify(value));
  // The browser tells only the other tabs.
  dispatchEvent(new Event('storage'));
}

/** For what is not worth breaking a page over when the browser's storage is full. */
export function writeIfRoom(key: string, value: unknown): void {
  try {
    writeStored(key, value);
  } catch (error) {
    console.error(error);
  }
}

function writeOrHold(key: string, value: unknown): void {
  unstored.delete(key);
  try {
    writeStored(key, value);
  } catch {
    unstored.set(key, JSON.stringify(value));
    dispatchEvent(new Event('storage'));
  }
}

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
  const set = useCallback((value: Value) => writeOrHold(`preference.${key}`, value), [key]);
  return [values.find((value) => value === stored) ?? fallback, set];
}
