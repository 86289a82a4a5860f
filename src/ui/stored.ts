// JSON values in the browser's storage. Each has a schema that reads whatever is there.
import { useCallback, useMemo, useSyncExternalStore } from 'react';
import * as z from 'zod/mini';
import { localStore } from './storage';

/** A change to the form of anything stored takes a new version, and a migration from this one. */
const PREFIX = 'cordon.v1.';

function parseJson(text: string | null): unknown {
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

export class Stored<Value> {
  private readonly key: string;

  /** A missing or damaged value reads as `fallback`, and stays as it is until the next write. */
  constructor(
    name: string,
    private readonly schema: z.core.$ZodType<Value>,
    private readonly fallback: NoInfer<Value>,
    private readonly area = localStore,
  ) {
    this.key = PREFIX + name;
  }

  get text(): string | null {
    return this.area.read(this.key);
  }

  /** False while the browser refuses the latest value, which then lasts until the page is left. */
  get isStored(): boolean {
    return this.area.isStored(this.key);
  }

  read(text = this.text): Value {
    return z.safeParse(this.schema, parseJson(text)).data ?? this.fallback;
  }

  write(value: Value): void {
    this.area.write(this.key, JSON.stringify(value));
    // The browser tells only the other tabs.
    dispatchEvent(new Event('storage'));
  }
}

/** A list that leaves out its damaged rows, and keeps the rest. */
export const rowsOf = <Row>(row: z.ZodMiniType<Row>) =>
  z.pipe(
    z.array(z.unknown()),
    z.transform((rows) => rows.filter((each): each is Row => row.safeParse(each).success)),
  );

/** The value, kept up to date across components and tabs. */
export function useStored<Value>(stored: Stored<Value>): Value {
  const text = useSyncExternalStore(subscribe, () => stored.text);
  return useMemo(() => stored.read(text), [stored, text]);
}

export const useIsStored = (stored: { isStored: boolean }): boolean =>
  useSyncExternalStore(subscribe, () => stored.isStored);

export const preference = <const Value extends z.core.util.Literal>(
  name: string,
  values: readonly Value[],
  fallback: NoInfer<Value>,
) => new Stored<Value>(`preference.${name}`, z.literal(values), fallback);

/** One of `values`, remembered by this browser. `values` should be a constant. */
export function usePreference<const Value extends z.core.util.Literal>(
  name: string,
  values: readonly Value[],
  fallback: NoInfer<Value>,
): [Value, (value: Value) => void] {
  const stored = useMemo(() => preference(name, values, fallback), [name, values, fallback]);
  return [useStored(stored), useCallback((value) => stored.write(value), [stored])];
}
