import { useState } from 'react';
import { sessionStore } from '../../ui/storage';

/** The line being typed. It outlasts a closed panel, the start of the game and a reload. */
export function useUnsentLine(matchID: string) {
  const key = `cordon.v1.chatUnsent.${matchID}`;
  const read = () => sessionStore.read(key) ?? '';
  const [text, setText] = useState(read);
  function change(text: string) {
    sessionStore.write(key, text);
    setText(text);
  }
  /** Puts back a line that was refused, unless another has been begun. */
  const restore = (refused: string) => change(read() || refused);
  return { text, change, restore };
}
