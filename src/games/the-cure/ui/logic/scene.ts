import type { JournalEntry } from '../../../core';
import { applyChange, type TheCure, type View } from '../../rules';

/** Plays a move forward on the position that the board draws. */
export function applyMove(scene: View, { facts }: JournalEntry<TheCure>): void {
  for (const fact of facts) applyChange(scene, fact);
}
