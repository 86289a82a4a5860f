import { parseArguments } from '../../games/core/referee';
import { flawOf, InvalidRecord, readRecord, retrace, type Course } from '../../records';

/** A course may have stopped short, at a move that it `refused`. */
export type Opened = Course | InvalidRecord;

export function open(bytes: Uint8Array): Opened {
  try {
    const record = readRecord(bytes);
    const course = retrace(record);
    if (course.refused?.refusal.code !== 'badArguments') return course;
    // That refusal has its detail only in English.
    const { index } = course.refused;
    const [, name, args] = record.moves[index];
    const parsed = parseArguments(record.game.rules, name, args);
    if (parsed.error === undefined) return course;
    return new InvalidRecord('moves', parsed.error, flawOf(parsed.issue, ['moves', index, 2]));
  } catch (error) {
    if (error instanceof InvalidRecord) return error;
    throw error;
  }
}

export const isPlayable = (opened: Opened): opened is Course & { refused: null } =>
  !(opened instanceof InvalidRecord) && !opened.refused;
