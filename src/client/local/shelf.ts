// Where saves are kept: one localStorage entry each. The home page loads this.
import type { Save } from './save';

const PREFIX = 'cordon.local.';

/** Saves that the browser had no room for, each with the stored text that it should replace. */
const unstored = new Map<string, { text: string; replaces: string | null }>();

const storedText = (id: string) => localStorage.getItem(PREFIX + id);

/** The browser tells only the other tabs. */
const announce = () => dispatchEvent(new Event('storage'));

export function isStored(id: string): boolean {
  // What another tab has stored since then counts for more.
  if (unstored.get(id)?.replaces !== storedText(id)) unstored.delete(id);
  return !unstored.has(id);
}

export const readSaveText = (id: string) =>
  isStored(id) ? storedText(id) : unstored.get(id)!.text;

/** Gives the text that `readSaveText` now would. With no room, that lasts as long as the tab. */
export function writeSave(id: string, save: Save): string {
  const text = JSON.stringify(save);
  try {
    localStorage.setItem(PREFIX + id, text);
    unstored.delete(id);
  } catch {
    unstored.set(id, { text, replaces: storedText(id) });
  }
  return text;
}

export function deleteSave(id: string): void {
  localStorage.removeItem(PREFIX + id);
  unstored.delete(id);
  announce();
}

export function saveIds(): string[] {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...keys.map((key) => key.slice(PREFIX.length)), ...unstored.keys()])];
}
