/** Safari takes a finger's `touchend` for a tap, but not its `pointerdown`. */
const TAPS = ['touchend', 'click', 'keydown'];

/** Calls `listener` during each tap or key press: the only time that WebKit grants some things. */
export function onEveryTap(listener: () => void): () => void {
  for (const type of TAPS) addEventListener(type, listener, true);
  return () => TAPS.forEach((type) => removeEventListener(type, listener, true));
}
