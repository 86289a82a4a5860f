import { useEffect } from 'react';
import styles from './TapShield.module.css';

/** How long a shield stays, in milliseconds from the frame that shows what the first tap did. */
const SHIELD_TIME = 350;
/** How far the second half of a double tap may stray from the first, in pixels. */
const RADIUS = { mouse: 6, finger: 20 };

const CONTROLS = 'button, a, label, [role="button"], [data-tappable]';
/** Text is selected by double clicks, and an unavailable button only explains itself. */
const EXEMPT = 'input, textarea, [aria-disabled="true"], [data-repeats]';

/** Spread on a button that is meant to be tapped in quick succession, such as a zoom button. */
export const REPEATS = { 'data-repeats': true };

/** When a shield goes, the pointer that rested on it must not open the control's tooltip. */
function ignoreReturnTo(control: Element) {
  const ignore = (event: Event) =>
    control.contains(event.target as Node) && event.stopPropagation();
  addEventListener('pointerover', ignore, { capture: true, once: true });
}

function raiseShield({ clientX, clientY }: MouseEvent, control: Element, radius: number) {
  const shield = document.createElement('div');
  shield.className = styles.spot;
  shield.dataset.testid = 'double-tap-shield';
  // React Aria leaves this layer alive beside a dialog, and does not close the dialog for it.
  shield.dataset.reactAriaTopLayer = 'true';
  Object.assign(shield.style, {
    left: `${clientX}px`,
    top: `${clientY}px`,
    padding: `${radius}px`,
    cursor: getComputedStyle(control).cursor,
  });
  // The focus stays where it is, and a touch that outlasts the shield clicks nothing.
  for (const type of ['mousedown', 'touchend'])
    shield.addEventListener(type, (event) => event.preventDefault());
  document.body.append(shield);
  // Unlike a timer, an animation starts with the next frame, however long that takes to render.
  shield.animate(null, SHIELD_TIME).onfinish = () => {
    if (radius === RADIUS.mouse && shield.matches(':hover')) ignoreReturnTo(control);
    shield.remove();
  };
}

/**
 * Makes a double click or tap one action, on every page: each click on a control leaves a small
 * shield on that spot for a moment. Clicks elsewhere, and keys, are never held up.
 */
export function useDoubleTapGuard(): void {
  useEffect(() => {
    let radius = RADIUS.mouse;
    // Safari's clicks do not say reliably what kind of pointer made them.
    const notePointer = ({ pointerType }: PointerEvent) =>
      (radius = pointerType === 'mouse' ? RADIUS.mouse : RADIUS.finger);
    function guard(event: MouseEvent) {
      const target = event.target as Element;
      const control = target.matches('[data-scrim]') ? target : target.closest(CONTROLS);
      const isByPointer = event.detail > 0;
      if (control && isByPointer && !target.closest(EXEMPT)) raiseShield(event, control, radius);
    }
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('pointerdown', notePointer, options);
    addEventListener('click', guard, options);
    return () => listening.abort();
  }, []);
}
