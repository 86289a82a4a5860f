import type { AnyView } from '../games/core';
import type { Diagnostic } from '../games/core/faults';
import type { GameRecord } from './format';

/** What makes the chances in `view`, a position of `record`, other than its writer may expect. */
export function warningsOf(record: GameRecord, view: AnyView = record.start): Diagnostic[] {
  const { analysis } = record.game;
  const omissions = record.fillsUnseen ? analysis.omissions(record.start) : [];
  return [...omissions, ...(analysis.shortDecks?.(view) ?? [])];
}
