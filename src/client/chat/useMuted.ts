import * as z from 'zod/mini';
import { usePreference } from '../../ui';
import { SWITCH } from '../../ui/preferences';
import { rowsOf, Stored, useStored } from '../../ui/stored';

const MOST_MUTED = 200;

/** The authors whom this person has muted, newest first. */
const storedMuted = new Stored('muted', rowsOf(z.string()), []);

export function useMuted() {
  const [isSilenced, setSilenced] = usePreference('chatMuted', SWITCH, false);
  const muted = useStored(storedMuted);
  return {
    muted,
    isSilenced,
    setSilenced,
    hears: (author: string) => !isSilenced && !muted.includes(author),
    mute: (author: string) => storedMuted.write([author, ...muted].slice(0, MOST_MUTED)),
    unmute: (author: string) => storedMuted.write(muted.filter((other) => other !== author)),
  };
}
