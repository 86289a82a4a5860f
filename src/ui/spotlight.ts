import { useEffect } from 'react';
import './spotlight.css';

/** Brings the first control marked `data-spotlight` into view whenever `key` changes. */
export function useSpotlight(key: unknown): void {
  useEffect(() => {
    document.querySelector('[data-spotlight]')?.scrollIntoView({ block: 'nearest' });
  }, [key]);
}

/** Spread on a control, this puts a lesson's ring round it while `isLit`. */
export const spotlit = (isLit: boolean) => ({ 'data-spotlight': isLit || undefined });
