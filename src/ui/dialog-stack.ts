const PRIORITIES = ['low', 'normal', 'high'] as const;

export type Priority = (typeof PRIORITIES)[number];

interface OpenDialog {
  id: string;
  priority: Priority;
  close(): void;
}

const rank = ({ priority }: OpenDialog) => PRIORITIES.indexOf(priority);

/** The open dialogs. The one on top is the latest of those with the highest priority. */
export class DialogStack {
  private dialogs: OpenDialog[] = [];
  private listeners = new Set<() => void>();

  get top(): string | undefined {
    return this.dialogs.at(-1)?.id;
  }

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** Returns the function that removes the dialog. */
  add(dialog: OpenDialog): () => void {
    this.set([...this.dialogs, dialog].sort((a, b) => rank(a) - rank(b)));
    return () => this.set(this.dialogs.filter((other) => other !== dialog));
  }

  /** Closes the dialogs that the player opened. Those that opened by themselves stay. */
  closeNormal(): void {
    for (const { priority, close } of this.dialogs) if (priority === 'normal') close();
  }

  private set(dialogs: OpenDialog[]) {
    this.dialogs = dialogs;
    for (const listener of this.listeners) listener();
  }
}
