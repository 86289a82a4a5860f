import { use } from 'react';

/** `use` needs the same promise at every render. */
const promises = new WeakMap<object, Promise<unknown>>();

/** Suspends until a lazy part of a game's manifest has loaded. `load` is called only once. */
export function useLazy<Value>(load: () => Promise<Value>): Value {
  if (!promises.has(load)) promises.set(load, load());
  return use(promises.get(load) as Promise<Value>);
}
