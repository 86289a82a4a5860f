import type { ReactNode } from 'react';
import type { City } from '../../rules';
import { pointOf, type Box } from './geometry';
import styles from './map.module.css';

interface TagProps {
  city: City;
  box: Box;
  /** An `<svg>` of size 11. */
  symbol: ReactNode;
  text: string;
}

const MARKER_RADIUS = 12;

/** A note tied to a city. */
export function Tag({ city, box: { x, y, width, height }, symbol, text }: TagProps) {
  const point = pointOf(city);
  const [east, south] = [point.x - x, point.y - y];
  const reach = 1 - MARKER_RADIUS / Math.hypot(east, south);
  return (
    <g transform={`translate(${x} ${y})`} className={styles.tag}>
      <line x2={east * reach} y2={south * reach} />
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={4} />
      <g transform={`translate(${3.5 - width / 2} -5.5)`}>{symbol}</g>
      <text x={6}>{text}</text>
    </g>
  );
}
