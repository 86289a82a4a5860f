import { z } from 'zod';
import { START, type Timeline, type Cursor } from './timeline';

/** The step goes by its id, so that a bookmark outlives a change to the lesson. */
const bookmarkSchema = z.object({ step: z.string(), made: z.int().nonnegative() });

export const toBookmark = ({ lesson }: Timeline, { step, made }: Cursor) => ({
  step: lesson.steps[step].id,
  made,
});

/** A lesson that was finished, or whose bookmark makes no sense, begins again. */
export function fromBookmark({ lesson: { steps } }: Timeline, stored: unknown): Cursor {
  const bookmark = bookmarkSchema.safeParse(stored).data;
  const step = steps.slice(0, -1).findIndex(({ id }) => id === bookmark?.step);
  if (!bookmark || step === -1) return START;
  return { step, made: bookmark.made < steps[step].moves ? bookmark.made : 0 };
}
