// Pointing is a right-click, a long press or the menu key, so that it is never taken for a move.
import { useEffect, useEffectEvent } from 'react';
import type { GameTypes } from '../../games/core';
import type { Subject } from './definition';

/** In milliseconds. */
const LONG_PRESS = 500;
/** A finger that strays this many pixels is scrolling. */
const SLACK = 10;

/** Spread on an element that stands for `subject`. A plain press on it does what it did. */
export const pointable = <T extends GameTypes>(subject: Subject<T>) => ({
  'data-subject': JSON.stringify(subject),
});

function subjectOf({ target }: Event): Subject | null {
  const element = (target as Element).closest('[data-subject]');
  const isInDialog = element?.closest('[role="dialog"]');
  return element && !isInDialog
    ? (JSON.parse(element.getAttribute('data-subject')!) as Subject)
    : null;
}

/** Calls `onPoint` when the player points at a `pointable` element. */
export function usePointing(onPoint: (subject: Subject) => void): void {
  const point = useEffectEvent(onPoint);
  useEffect(() => {
    let press: { start: PointerEvent; timer: number } | null = null;
    let wasLong = false;

    function endPress() {
      clearTimeout(press?.timer);
      press = null;
    }
    // Safari sends no `contextmenu` for a long press.
    function onPointerDown(start: PointerEvent) {
      endPress();
      wasLong = false;
      const subject = start.pointerType !== 'mouse' && start.isPrimary && subjectOf(start);
      if (!subject) return;
      const timer = window.setTimeout(() => pointByTouch(start, subject), LONG_PRESS);
      press = { start, timer };
    }
    function pointByTouch({ target }: Event, subject: Subject) {
      wasLong = true;
      // React Aria would take the finger's lifting for a press.
      target!.dispatchEvent(new PointerEvent('pointercancel', { bubbles: true }));
      point(subject);
    }
    function onPointerMove({ clientX, clientY }: PointerEvent) {
      if (!press) return;
      const { start } = press;
      if (Math.hypot(clientX - start.clientX, clientY - start.clientY) > SLACK) endPress();
    }
    function onContextMenu(event: MouseEvent) {
      const subject = subjectOf(event);
      if (subject || wasLong) event.preventDefault();
      if (subject && press) pointByTouch(event, subject);
      else if (subject) point(subject);
    }
    function onTouchEnd(event: TouchEvent) {
      if (wasLong && event.cancelable) event.preventDefault();
      wasLong = false;
    }

    const listening = new AbortController();
    const options = { capture: true, passive: false, signal: listening.signal };
    addEventListener('pointerdown', onPointerDown, options);
    addEventListener('pointermove', onPointerMove, options);
    addEventListener('pointerup', endPress, options);
    addEventListener('pointercancel', endPress, options);
    addEventListener('contextmenu', onContextMenu, options);
    addEventListener('touchend', onTouchEnd, options);
    return () => {
      listening.abort();
      endPress();
    };
  }, []);
}
