import type { DiseaseColor } from '../../ui/disease-colors';
import { classes, DiseaseShape, SeatToken } from '../../ui';
import globe from './globe.generated.json';
import lines from './globe.generated.svg';
import styles from './Globe.module.css';

type Place = keyof typeof globe.places;

const HOTSPOTS: { place: Place; color: DiseaseColor; cases: number }[] = [
  { place: 'newYork', color: 'blue', cases: 3 },
  { place: 'lagos', color: 'yellow', cases: 3 },
  { place: 'istanbul', color: 'black', cases: 2 },
  { place: 'bogota', color: 'red', cases: 1 },
];
const TEAM: Place[] = ['madrid', 'miami', 'khartoum'];

/** Where the shapes go round a place, by how many there are. */
const CLUSTERS = [
  [[0, 0]],
  [
    [-10, 0],
    [10, 0],
  ],
  [
    [0, -12],
    [-11, 7],
    [11, 7],
  ],
];

export function Globe({ className }: { className: string }) {
  const { radius, places } = globe;
  const reach = radius + 16;
  return (
    <svg
      viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`}
      className={classes(styles.globe, className)}
      aria-hidden
    >
      <circle r={radius + 12} className={styles.bezel} />
      <circle r={radius} className={styles.sea} />
      <use href={`${lines}#graticule`} className={styles.graticule} />
      <use href={`${lines}#land`} className={styles.land} />
      <use href={`${lines}#routes`} className={styles.routes} />
      {Object.entries(places).map(([name, [x, y]]) => (
        <circle key={name} cx={x} cy={y} r={4} className={styles.place} />
      ))}
      {HOTSPOTS.map(({ place, color, cases }) => (
        <g key={place} transform={`translate(${places[place]})`} data-color={color}>
          <circle r={16 + 6 * cases} className={styles.zone} />
          <circle r={22 + 6 * cases} pathLength={48} className={styles.cordon} />
          {CLUSTERS[cases - 1].map(([x, y], index) => (
            <DiseaseShape key={index} color={color} x={x} y={y} size={18} />
          ))}
        </g>
      ))}
      {TEAM.map((place, seat) => (
        <SeatToken key={place} seat={seat} x={places[place][0]} y={places[place][1]} />
      ))}
    </svg>
  );
}
