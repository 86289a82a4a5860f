import { useEffect, useState } from 'react';
import styles from './TapShield.module.css';

/** The longest gap within a double tap, in milliseconds. */
const DOUBLE_TAP = 500;

/** Takes every tap for a moment, so that one person's double tap makes no move for the next. */
export function TapShield() {
  const [isUp, setUp] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setUp(false), DOUBLE_TAP);
    return () => clearTimeout(timer);
  }, []);
  return isUp && <div className={styles.shield} />;
}
