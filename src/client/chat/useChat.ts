import * as z from 'zod/mini';
import type { ChatHistory, ChatLine, Problem } from '../../protocol';
import { usePreference } from '../../ui';
import { SWITCH } from '../../ui/preferences';
import { rowsOf, Stored, useStored } from '../../ui/stored';

const MOST_MUTED = 200;

/** The authors whom this person has muted, newest first. */
const storedMuted = new Stored('muted', rowsOf(z.string()), []);

export interface ChatLink extends ChatHistory {
  matchID: string;
  /** `null` for a spectator. */
  say: ((text: string) => Promise<Problem | null>) | null;
}

/** Other clients may send any JSON. */
export const textOf = ({ payload }: ChatLine): string =>
  typeof payload === 'string' ? payload : JSON.stringify(payload);

/** A table's chat, less whatever this person has muted. */
export function useChat({ lines, you }: ChatHistory) {
  const [isSilenced, setSilenced] = usePreference('chatMuted', SWITCH, false);
  const muted = useStored(storedMuted);
  const isMuted = (line: ChatLine) => muted.includes(line.author);
  const mutedHere = new Map(lines.filter(isMuted).map(({ author, name }) => [author, name]));
  return {
    shown: lines.filter((line) => line.author === you || !(isSilenced || isMuted(line))),
    isSilenced,
    setSilenced,
    /** Authors with their latest names. */
    mutedHere: [...mutedHere],
    mute: (author: string) => storedMuted.write([author, ...muted].slice(0, MOST_MUTED)),
    unmute: (author: string) => storedMuted.write(muted.filter((other) => other !== author)),
  };
}
