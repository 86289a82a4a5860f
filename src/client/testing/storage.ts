/** Gives the test a `localStorage` that holds these values as JSON. */
export function storeInBrowser(values = {}) {
  const texts = new Map(Object.entries(values).map(([key, value]) => [key, JSON.stringify(value)]));
  const localStorage = {
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => texts.set(key, text),
  };
  Object.assign(globalThis, { localStorage, dispatchEvent() {} });
}
