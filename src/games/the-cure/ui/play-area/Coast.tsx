import { memo } from 'react';
import type { Region } from '../../rules';
import coasts from '../art/coasts.generated.json';
import styles from './RegionCard.module.css';

export const Coast = memo(function Coast({ region }: { region: Region }) {
  const { land, graticule } = coasts.regions[region];
  return (
    <svg
      className={styles.coast}
      viewBox={coasts.viewBox}
      preserveAspectRatio="xMaxYMid slice"
      aria-hidden
    >
      <path className={styles.graticule} d={graticule} />
      <path className={styles.land} d={land} />
    </svg>
  );
});
