import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';
import { DiseaseShape } from '../../../../ui';
import { CITY, COLORS, CUBES_PER_CITY, type City, type Color, type View } from '../../rules';
import { cubeBox, LABEL_SIZE, labelOffset, pointOf } from './geometry';
import styles from './map.module.css';

const STATION = 'M-6-10.4H6L12 0 6 10.4H-6L-12 0Z';

/** With three colors or more there is room for one shape each, with its count written on it. */
function Cubes({ counts }: { counts: [Color, number][] }) {
  const isCrowded = counts.length > 2;
  return counts.flatMap(([color, count], column) =>
    Array.from({ length: isCrowded ? 1 : count }, (_, index) => {
      const { x, y, width } = cubeBox({ column, columns: counts.length, index, count });
      return (
        <g key={color + index} className={styles.cube} style={{ translate: `${x}px ${y}px` }}>
          <DiseaseShape color={color} x={0} y={0} size={width} />
          {isCrowded && (
            <text y={color === 'yellow' ? 2 : 0} data-color={color} className={styles.count}>
              {count}
            </text>
          )}
        </g>
      );
    }),
  );
}

interface CityFaceProps extends ComponentProps<'g'> {
  city: City;
  name: string;
  pieces: Pick<View, 'cubes' | 'stations'>;
  isBeckoning?: boolean;
  /** Drawn under the cubes. The children are drawn over them. */
  underlay?: ReactNode;
  /** Called for Enter and the space bar. */
  onPick(): void;
}

/** A city on the map, with its station, its cubes and its name. It is a button. */
export function CityFace(props: CityFaceProps) {
  const { city, name, pieces, isBeckoning, underlay, onPick, children, ...group } = props;
  const { x, y } = pointOf(city);
  const { color } = CITY[city];
  const counts = COLORS.map((each): [Color, number] => [
    each,
    pieces.cubes[city]?.[each] ?? 0,
  ]).filter(([, count]) => count > 0);
  const critical = counts.some(([, count]) => count === CUBES_PER_CITY);
  const hasStation = pieces.stations.includes(city);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onPick();
  }

  return (
    <g
      transform={`translate(${x} ${y})`}
      className={styles.city}
      role="button"
      data-city={city}
      data-color={color}
      data-critical={critical || undefined}
      data-infected={counts.length > 0 || undefined}
      onKeyDown={onKeyDown}
      {...group}
    >
      {isBeckoning && <circle r={19} className={styles.beacon} />}
      <circle r={22} className={styles.reach} />
      {critical && <rect x={11.5} y={-14} width={27} height={28} rx={7} className={styles.alarm} />}
      <circle r={hasStation ? 13.5 : 10} className={styles.ring} />
      {hasStation && <path d={STATION} className={styles.station} />}
      <DiseaseShape
        color={color}
        x={0}
        y={color === 'yellow' ? -1 : 0}
        size={11.5}
        className={styles.marker}
      />
      {underlay}
      <Cubes counts={counts} />
      {children}
      <text y={labelOffset(city)} fontSize={LABEL_SIZE} className={styles.name}>
        {name}
      </text>
    </g>
  );
}
