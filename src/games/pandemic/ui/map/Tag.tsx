import type { City } from '../../rules';
import { tagBox } from './geometry';
import styles from './map.module.css';

/** A note pinned to a city, across from its name. Further notes there take the next `level`. */
export function Tag({ city, level, children }: { city: City; level: number; children: string }) {
  const { x, y, width, height } = tagBox(city, children, level);
  return (
    <g transform={`translate(${x} ${y})`} className={styles.tag}>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={4} />
      <text>{children}</text>
    </g>
  );
}
