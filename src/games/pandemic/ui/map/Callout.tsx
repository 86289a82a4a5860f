import type { CSSProperties } from 'react';
import { useCompact } from '../../../../ui';
import type { City } from '../../rules';
import { CityCard } from '../panels/CityCard';
import { useBoard } from '../context';
import { pointOf } from './geometry';
import styles from './map.module.css';
import type { Camera } from './useZoom';

const WIDTH = 250;
const GAP = 42;
const MARGIN = 8;

/** Beside the city, away from the traveler so that the route shows; failing that, below or above. */
function placeOf({ transform, width, height }: Camera, city: City, origin: City): CSSProperties {
  const point = pointOf(city);
  const [x, y] = transform.apply([point.x, point.y]);
  const gap = GAP * transform.k;
  const beside = pointOf(origin).x > point.x ? x - gap - WIDTH : x + gap;
  const fits = beside >= MARGIN && beside + WIDTH <= width - MARGIN;
  const left = fits ? beside : Math.max(MARGIN, Math.min(x - WIDTH / 2, width - WIDTH - MARGIN));
  const [edge, room] = y < height * 0.6 ? ['top', y] : ['bottom', height - y];
  const inset = Math.max(MARGIN, fits ? room - gap / 2 : room + gap * 0.75);
  return { left, width: WIDTH, maxHeight: height - inset - MARGIN, [edge]: inset };
}

/** Tells of the city that is pointed at or picked. On a small screen the dock does that. */
export function Callout({ camera }: { camera: Camera }) {
  const { selection, pointed, home } = useBoard();
  const city = selection.city ?? pointed;
  if (useCompact() || !city || selection.dialog) return null;
  const open = selection.city !== null;
  return (
    <CityCard
      key={`${city} ${open}`}
      city={city}
      open={open}
      className={styles.callout}
      style={placeOf(camera, city, home)}
    />
  );
}
