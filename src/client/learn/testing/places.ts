import type { Course, Place } from '../course';

export function placeOf({ lesson }: Course, id: string, made = 0): Place {
  const step = lesson.steps.findIndex((each) => each.id === id);
  if (step === -1) throw new Error(`The lesson has no step "${id}".`);
  return { step, made };
}
