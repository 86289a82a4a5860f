// The home page loads this, so it reads no more of a save than a list needs.
import { useEffect, useState } from 'react';
import * as z from 'zod/mini';
import { parseEnvelope, type Save, type SaveFault, type UnreadableSave } from './save';
import { readSaveText, saveIds } from './save-store';

export type SavedGame = { id: string; savedAt: number } & (
  { save: Save; fault?: undefined } | { save?: undefined; fault: SaveFault }
);

const listableSchema = z.object({
  game: z.string(),
  savedAt: z.number().check(z.refine((time) => !Number.isNaN(new Date(time).getTime()))),
  seats: z.array(z.object({ name: z.optional(z.string()) })),
});

const isListable = (save: Partial<Save>): save is Save => listableSchema.safeParse(save).success;

function describe(id: string): SavedGame {
  try {
    const save = parseEnvelope(readSaveText(id));
    if (isListable(save)) return { id, savedAt: save.savedAt, save };
    return { id, savedAt: 0, fault: 'damaged' };
  } catch (error) {
    return { id, savedAt: 0, fault: (error as UnreadableSave).fault };
  }
}

const isOver = ({ save }: SavedGame) => Number(!save || Boolean(save.outcome));

/** Unfinished games first, and then the latest first. */
export const savedGames = (): SavedGame[] =>
  saveIds()
    .map(describe)
    .sort((a, b) => isOver(a) - isOver(b) || b.savedAt - a.savedAt);

export function useSavedGames(): SavedGame[] {
  const [games, setGames] = useState(savedGames);
  useEffect(() => {
    const refresh = () => setGames(savedGames());
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);
  return games;
}
