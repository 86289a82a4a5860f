// Where this tab left each review, so that Back and a reload return there. The history's own state
// will not do: it may hold a whole file, and Safari limits how often it is replaced.
import { sessionStore } from '../../ui/storage';

const keyOf = (fileName: string) => `cordon.review.${fileName}`;

/** How many moves had been made. */
export function readBookmark(fileName: string, end: number): number {
  const at = Number(sessionStore.read(keyOf(fileName)));
  return Number.isInteger(at) && at >= 0 && at <= end ? at : 0;
}

export const writeBookmark = (fileName: string, at: number) =>
  sessionStore.write(keyOf(fileName), String(at));
