import { useState, type FocusEvent, type KeyboardEvent } from 'react';
import type { City } from '../rules';

const cityOf = ({ target }: { target: EventTarget }) =>
  (target as Element).closest('[data-city]')?.getAttribute('data-city') as City | undefined;

/**
 * Makes the elements with a `data-city` one stop for Tab, among which keys move the focus.
 * The stop is `home` until the focus moves, and again whenever `home` changes.
 */
export function useCityCursor(
  home: City,
  cityAfter: (city: City, key: string) => City | undefined,
) {
  const [last, setLast] = useState({ home, city: home });
  return {
    cursor: last.home === home ? last.city : home,
    onFocus(event: FocusEvent) {
      const city = cityOf(event);
      if (city) setLast({ home, city });
    },
    onKeyDown(event: KeyboardEvent) {
      const from = cityOf(event);
      const isPlain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
      const to = from && isPlain && cityAfter(from, event.key);
      if (!to) return;
      // A replay steps with the same keys.
      event.stopPropagation();
      event.preventDefault();
      event.currentTarget.querySelector<HTMLElement>(`[data-city="${to}"]`)!.focus();
    },
  };
}
