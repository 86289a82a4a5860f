// Where saves are kept: one localStorage entry each. The home page loads this.
import { localStore } from '../../ui/storage';
import type { Save } from './save';

const PREFIX = 'cordon.local.';

/** The browser sends `storage` events only to the other tabs. */
const notifyThisTab = () => dispatchEvent(new Event('storage'));

export const isStored = (id: string) => localStore.isStored(PREFIX + id);

export const readSaveText = (id: string) => localStore.read(PREFIX + id);

/** Returns the text that was written. If the browser refuses to store it, a reload loses it. */
export function writeSave(id: string, save: Save): string {
  const text = JSON.stringify(save);
  localStore.write(PREFIX + id, text);
  return text;
}

/** Returns whether the browser had room. If not, the save stays as it was. */
export function importSaveText(id: string, text: string): boolean {
  const before = readSaveText(id);
  localStore.write(PREFIX + id, text);
  const fits = isStored(id);
  if (!fits && before === null) localStore.remove(PREFIX + id);
  else if (!fits) localStore.write(PREFIX + id, before!);
  notifyThisTab();
  return fits;
}

export function deleteSave(id: string): void {
  localStore.remove(PREFIX + id);
  notifyThisTab();
}

export const saveIds = (): string[] =>
  localStore
    .keys()
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
