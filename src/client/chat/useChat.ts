import type { ChatHistory, ChatLine, Problem } from '../../protocol';
import type { SeenLink } from '../table/catch-up/useSeen';
import { useMuted } from './useMuted';

export interface ChatLink extends ChatHistory {
  matchID: string;
  seen: SeenLink;
  /** `null` for a spectator. */
  say: ((text: string) => Promise<Problem | null>) | null;
}

/** Other clients may send any JSON. */
export const textOf = ({ payload }: ChatLine): string =>
  typeof payload === 'string' ? payload : JSON.stringify(payload);

/** A table's chat, less whatever this person has muted. */
export function useChat({ lines, you }: ChatHistory) {
  const { muted, hears, ...muting } = useMuted();
  const isMuted = (line: ChatLine) => muted.includes(line.author);
  const mutedHere = new Map(lines.filter(isMuted).map(({ author, name }) => [author, name]));
  return {
    shown: lines.filter((line) => line.author === you || hears(line.author)),
    ...muting,
    /** Authors with their latest names. */
    mutedHere: [...mutedHere],
  };
}
