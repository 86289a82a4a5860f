import type { Timeline, Cursor } from '../timeline';

export function cursorAt({ lesson }: Timeline, id: string, made = 0): Cursor {
  const step = lesson.steps.findIndex((each) => each.id === id);
  if (step === -1) throw new Error(`The lesson has no step "${id}".`);
  return { step, made };
}
