// The only code that touches the browser's storage, which can be full or blocked altogether.

/** With site data blocked, merely naming a storage area throws. Some web views give `null`. */
function open(area: 'localStorage' | 'sessionStorage'): Storage | null {
  try {
    return globalThis[area];
  } catch {
    return null;
  }
}

/** A storage area that never throws. What the browser refuses stays in memory for the visit. */
class SafeStorage {
  /** Each text that the browser refused, with the stored text that it should replace. */
  private readonly held = new Map<string, { text: string; replaces: string | null }>();

  constructor(private readonly open: () => Storage | null) {}

  get isBlocked(): boolean {
    return !this.open();
  }

  isStored(key: string): boolean {
    // What another tab has stored since then takes precedence.
    if (this.held.get(key)?.replaces !== this.storedText(key)) this.held.delete(key);
    return !this.held.has(key);
  }

  read(key: string): string | null {
    return this.isStored(key) ? this.storedText(key) : this.held.get(key)!.text;
  }

  write(key: string, text: string): void {
    this.held.set(key, { text, replaces: this.storedText(key) });
    this.storeHeld();
  }

  remove(key: string): void {
    this.open()?.removeItem(key);
    this.held.delete(key);
    this.storeHeld();
  }

  keys(): string[] {
    return [...new Set([...Object.keys(this.open() ?? {}), ...this.held.keys()])];
  }

  private storedText(key: string): string | null {
    return this.open()?.getItem(key) ?? null;
  }

  private storeHeld(): void {
    const storage = this.open();
    if (!storage) return;
    for (const [key, { text }] of this.held) {
      try {
        if (!this.isStored(key)) storage.setItem(key, text);
        this.held.delete(key);
      } catch {
        // There is no room. The next change tries again.
      }
    }
  }
}

export const localStore = new SafeStorage(() => open('localStorage'));
export const sessionStore = new SafeStorage(() => open('sessionStorage'));
