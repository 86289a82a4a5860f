import { parseArguments } from '../../games/core/validate';
import {
  diagnosticOf,
  InvalidRecord,
  readRecord,
  toPlaythrough,
  type Playthrough,
} from '../../records';

/** A playthrough may have stopped short, at a move that it `refused`. */
export type Opened = Playthrough | InvalidRecord;

export function open(bytes: Uint8Array): Opened {
  try {
    const record = readRecord(bytes);
    const playthrough = toPlaythrough(record);
    if (playthrough.refused?.refusal.code !== 'badArguments') return playthrough;
    // `badArguments` has its detail only in English, so the arguments are parsed again.
    const { index } = playthrough.refused;
    const [, name, args] = record.moves[index];
    const parsed = parseArguments(record.game.rules, name, args);
    if (parsed.error === undefined) return playthrough;
    return new InvalidRecord(
      'moves',
      parsed.error,
      diagnosticOf(parsed.issue, ['moves', index, 2]),
    );
  } catch (error) {
    if (error instanceof InvalidRecord) return error;
    throw error;
  }
}

export const isPlayable = (opened: Opened): opened is Playthrough & { refused: null } =>
  !(opened instanceof InvalidRecord) && !opened.refused;
