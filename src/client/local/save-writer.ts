import type { AnyMove, Outcome, Seat } from '../../games/core';
import type { SeatSettings } from '../../protocol';
import type { RecordedMove } from '../../records';
import { localStore } from '../../ui/storage';
import type { Save } from './save';
import { isStored, readSaveText, writeSave } from './save-store';

/** Writes one game's moves to its save, for as long as no other tab has taken the game over. */
export class SaveWriter {
  private wasClaimed = false;

  constructor(
    private readonly id: string,
    private save: Save,
    private text: string | null,
  ) {}

  /** Comparing the texts covers a tab that was suspended and missed the broadcast. */
  get isOvertaken(): boolean {
    return this.wasClaimed || readSaveText(this.id) !== this.text;
  }

  get isStored(): boolean {
    return isStored(this.id);
  }

  /** Takes the game from any other tab, and listens for a tab that does the same to this one. */
  claim(onOvertaken: () => void): () => void {
    // With storage blocked no other tab can see the game, and Firefox would refuse the channel.
    if (localStore.isBlocked) return () => {};
    const channel = new BroadcastChannel(`cordon.local.${this.id}`);
    channel.postMessage('claimed');
    channel.onmessage = () => {
      this.wasClaimed = true;
      onOvertaken();
    };
    const onStorage = () => this.isOvertaken && onOvertaken();
    addEventListener('storage', onStorage);
    return () => {
      channel.close();
      removeEventListener('storage', onStorage);
    };
  }

  add(seat: Seat, { name, ...args }: AnyMove, outcome: Outcome | null): void {
    const move: RecordedMove = Object.keys(args).length > 0 ? [seat, name, args] : [seat, name];
    this.save = { ...this.save, moves: [...this.save.moves, move], outcome, savedAt: Date.now() };
    this.write();
  }

  settingsOf(seat: Seat): SeatSettings {
    return this.save.settings?.[seat] ?? {};
  }

  configure(seats: Seat[], change: SeatSettings): void {
    const changed = seats.map((seat) => [seat, { ...this.settingsOf(seat), ...change }]);
    const settings = { ...this.save.settings, ...Object.fromEntries(changed) };
    this.save = { ...this.save, settings };
    this.write();
  }

  write(): void {
    this.text = writeSave(this.id, this.save);
  }
}
