import { useEffect, type RefObject } from 'react';

/** When the control that has the focus leaves the page, `fallback` (with a `tabIndex`) takes it. */
export function useFocusRescue(fallback: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    let focused: Element | null = null;
    let frame = 0;
    const remember = (event: FocusEvent) => (focused = event.target as Element);
    function rescue() {
      if (document.activeElement === document.body)
        fallback.current?.focus({ preventScroll: true });
    }
    const observer = new MutationObserver(() => {
      if (!focused || focused.isConnected) return;
      focused = null;
      // A dialog that closes takes one frame to give the focus back to its opener.
      frame = requestAnimationFrame(() => (frame = requestAnimationFrame(rescue)));
    });
    observer.observe(document.body, { childList: true, subtree: true });
    document.addEventListener('focusin', remember);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
      document.removeEventListener('focusin', remember);
    };
  }, [fallback]);
}
