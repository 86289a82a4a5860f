import { InvalidRecord, readRecord, retrace, type Course } from '../../records';

/** A course may have stopped short, at a move that it `refused`. */
export type Opened = Course | InvalidRecord;

export function open(bytes: Uint8Array): Opened {
  try {
    return retrace(readRecord(bytes));
  } catch (error) {
    if (error instanceof InvalidRecord) return error;
    throw error;
  }
}

export const isPlayable = (opened: Opened): opened is Course & { refused: null } =>
  !(opened instanceof InvalidRecord) && !opened.refused;
