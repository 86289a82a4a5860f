/** A step that is repeated is said once, with its count. */
export function countRepeats(steps: string[]): string[] {
  const runs: { step: string; count: number }[] = [];
  for (const step of steps) {
    if (runs.at(-1)?.step === step) runs.at(-1)!.count++;
    else runs.push({ step, count: 1 });
  }
  return runs.map(({ step, count }) => (count > 1 ? `${step}\u00a0×${count}` : step));
}

/** A plan's steps on one line. */
export const planLine = (steps: string[]): string => countRepeats(steps).join(' · ');

/** Whether each move of a line needs its maker's name: a reader assumes the maker of the one before. */
export const changesOfMaker = (makers: number[], lead: number): boolean[] =>
  makers.map((seat, index) => seat !== (makers[index - 1] ?? lead));
