import { useEffect, useRef } from 'react';

let firstPage: HTMLElement | undefined;

/**
 * Returns a ref for a page's `<main>`. When that page replaces another, the focus moves to its
 * heading, so that a screen reader tells of the change. The browser announces the first page.
 */
export function useArrivalFocus() {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    const main = ref.current!;
    firstPage ??= main;
    if (main === firstPage || document.activeElement !== document.body) return;
    const heading = main.querySelector('h1') ?? main;
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }, []);
  return ref;
}
