export interface Line {
  text: string;
  /** Said however much else there is to say. */
  isKey: boolean;
}

/** About as much as can be taken in by ear at one go. */
export const MOST_LINES = 8;

/** Every key line, in order, with as many of the latest other lines as there is room for. */
export function digest(lines: Line[], room: number): { said: string[]; unsaid: number } {
  const minor = lines.filter((line) => !line.isKey);
  const excess = Math.max(0, lines.length - room);
  const dropped = new Set(minor.slice(0, excess));
  const said = lines.filter((line) => !dropped.has(line)).map((line) => line.text);
  return { said, unsaid: dropped.size };
}

/** Headings and prompts have no full stop, and a voice would run them into the next line. */
export const joinSentences = (sentences: string[]): string =>
  sentences.map((text) => (/[.!?…:]$/.test(text) ? text : `${text}.`)).join(' ');
