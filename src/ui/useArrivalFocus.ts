import { useEffect, useRef } from 'react';

let firstPage: HTMLElement | undefined;

/**
 * Gives a ref for a page's `<main>`. When that page takes the place of another, the focus moves to
 * its heading, which is how a screen reader learns of the change. The first page is the browser's.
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
