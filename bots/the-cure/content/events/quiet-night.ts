import type { EventBot } from '../types';

/** The rules mark it as skipping an infection, which is all that it does. */
export const quietNight: EventBot = { timing: 'last', options: () => [[]] };
