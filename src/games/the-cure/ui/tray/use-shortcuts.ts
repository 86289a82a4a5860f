import { useEffect } from 'react';

/**
 * Presses the button whose `data-shortcut` names the key, unless the player is
 * typing or a dialog is open.
 */
export function useShortcuts(): void {
  useEffect(() => {
    function press(event: KeyboardEvent) {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
      const isBusy = (event.target as Element).closest('input, textarea, select, [role="dialog"]');
      if (!isPlain || isBusy || !/^\w$/.test(event.key)) return;
      document.querySelector<HTMLElement>(`[data-shortcut="${event.key}" i]`)?.click();
    }
    document.addEventListener('keydown', press);
    return () => document.removeEventListener('keydown', press);
  }, []);
}
