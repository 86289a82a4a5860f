import { useEffect, useState } from 'react';
import styles from './TapShield.module.css';

/** The longest gap within a double tap, in milliseconds. */
export const DOUBLE_TAP = 500;

/**
 * Takes every tap for a moment, for controls that come up by themselves some time after a tap, or
 * that are meant for another person. It covers the window, or the nearest ancestor with `contain: layout`.
 */
export function TapShield() {
  const [isUp, setUp] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setUp(false), DOUBLE_TAP);
    return () => clearTimeout(timer);
  }, []);
  return isUp && <div className={styles.shield} />;
}
