import * as z from 'zod/mini';
import { Stored } from '../../ui/stored';
import { START, type Cursor, type Timeline } from './timeline';

/** The step goes by its id, so that a bookmark outlives a change to the lesson. */
const bookmarkSchema = z.object({ step: z.string(), made: z.int().check(z.nonnegative()) });

const storedBookmark = ({ game }: Timeline) =>
  new Stored(`lesson.${game.rules.name}`, z.nullable(bookmarkSchema), null);

export const writeBookmark = (timeline: Timeline, { step, made }: Cursor) =>
  storedBookmark(timeline).write({ step: timeline.lesson.steps[step].id, made });

/** A lesson that was finished, or whose bookmark makes no sense, begins again. */
export function readBookmark(timeline: Timeline): Cursor {
  const { steps } = timeline.lesson;
  const bookmark = storedBookmark(timeline).read();
  const step = steps.slice(0, -1).findIndex(({ id }) => id === bookmark?.step);
  if (!bookmark || step === -1) return START;
  return { step, made: bookmark.made < steps[step].moves ? bookmark.made : 0 };
}
