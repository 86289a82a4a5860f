export interface Line {
  text: string;
  /** A key line is never left out. */
  isKey: boolean;
}

/** About as many lines as a listener can follow in one message. */
export const MAX_LINES = 8;

/** Every key line, in order, with as many of the latest other lines as there is room for. */
export function digest(lines: Line[], room: number): { said: string[]; unsaid: number } {
  const minor = lines.filter((line) => !line.isKey);
  const excess = Math.max(0, lines.length - room);
  const dropped = new Set(minor.slice(0, excess));
  const said = lines.filter((line) => !dropped.has(line)).map((line) => line.text);
  return { said, unsaid: dropped.size };
}

/** Headings and prompts have no full stop, and a screen reader would run them into the next line. */
export const joinSentences = (sentences: string[]): string =>
  sentences.map((text) => (/[.!?…:]$/.test(text) ? text : `${text}.`)).join(' ');
