import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { usePreference } from './stored';

export const SETTINGS = ['on', 'off'] as const;

/** Speech input types letters by accident, so keys that act alone can be turned off. */
export const useShortcutSetting = () => usePreference('shortcuts', SETTINGS, 'on');

/** A key that has waited longer for the server, in milliseconds, may no longer be meant. */
const MAX_WAIT = 3000;

const isShortcut = (key: string) => /^[\w?]$/.test(key);
const isTyping = () => document.activeElement!.matches('input, textarea, select');
const isInDialog = () => document.querySelector('[role="dialog"]') !== null;
const buttonFor = (key: string) =>
  isInDialog() ? null : document.querySelector<HTMLElement>(`[data-shortcut="${key}" i]`);

function press(key: string) {
  if (key === 'Enter') {
    document.activeElement!.dispatchEvent(new MouseEvent('click', { bubbles: true }));
  } else buttonFor(key)?.click();
}

/**
 * Presses the button whose `data-shortcut` names the key, unless the player is typing or a dialog
 * is open. Returns `play`, wrapped: shortcuts and Enter that are typed while a move is on its
 * way wait for the answer, and so act on the position that the move leads to.
 */
export function useShortcuts<Moves extends unknown[], Answer>(
  play: (...moves: Moves) => Promise<Answer>,
) {
  const [setting] = useShortcutSetting();
  const unanswered = useRef(0);
  const waiting = useRef<KeyboardEvent[]>([]);
  const [steps, setSteps] = useState(0);

  // The keys work from the board's first frame.
  useLayoutEffect(() => {
    if (setting === 'off') return;
    function onKeyDown(event: KeyboardEvent) {
      const { key, ctrlKey, metaKey, altKey, repeat } = event;
      if (ctrlKey || metaKey || altKey || repeat || isTyping()) return;
      if (key === 'Escape') waiting.current = [];
      const mustWait = unanswered.current > 0 || waiting.current.length > 0;
      if (mustWait && (isShortcut(key) || key === 'Enter')) {
        event.preventDefault();
        event.stopPropagation();
        waiting.current.push(event);
      } else if (isShortcut(key)) {
        // The key must not be typed into a field that it brings up.
        if (buttonFor(key)) event.preventDefault();
        press(key);
      }
    }
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, [setting]);

  // One key for each render, so that each finds what the key before it brought up.
  useEffect(() => {
    const timer = setTimeout(() => {
      const [next] = waiting.current;
      if (!next || unanswered.current > 0) return;
      if (performance.now() - next.timeStamp > MAX_WAIT) return void (waiting.current = []);
      waiting.current.shift();
      press(next.key);
      setSteps(steps + 1);
    });
    return () => clearTimeout(timer);
  }, [steps]);

  return useCallback(
    async (...moves: Moves) => {
      unanswered.current++;
      try {
        return await play(...moves);
      } finally {
        unanswered.current--;
        if (waiting.current.length > 0) setSteps((count) => count + 1);
      }
    },
    [play],
  );
}
