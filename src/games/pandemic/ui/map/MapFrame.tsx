import { Scan, ZoomIn, ZoomOut } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, REPEATS, useCompact } from '../../../../ui';
import type { City } from '../../rules';
import { useCityCursor } from '../useCityCursor';
import { cityToward, HEADINGS } from './compass';
import styles from './map.module.css';
import { Terrain } from './Terrain';
import type { Zoom } from './useZoom';

const ZOOM_STEP = 1.4;
const ZOOM_ICONS = { zoomIn: ZoomIn, zoomOut: ZoomOut, reset: Scan };
const PAN_STEP = 90;

/** A small screen has room for one button, and fingers to pinch with. */
function ZoomButtons({ zoom }: { zoom: Zoom }) {
  const { t } = useTranslation('pandemic');
  const isCompact = useCompact();
  const button = (name: keyof typeof ZOOM_ICONS, onPress: () => void) => (
    <Button
      {...(!isCompact && REPEATS)}
      size="sm"
      icon={ZOOM_ICONS[name]}
      aria-label={t(`board.map.${name}`)}
      onPress={onPress}
    />
  );
  return (
    <div className={styles.zoom}>
      {isCompact ? (
        button(zoom.showsWhole ? 'zoomIn' : 'zoomOut', zoom.toggle)
      ) : (
        <>
          {button('zoomIn', () => zoom.zoomBy(ZOOM_STEP))}
          {button('zoomOut', () => zoom.zoomBy(1 / ZOOM_STEP))}
          {button('reset', zoom.reset)}
        </>
      )}
    </div>
  );
}

interface MapFrameProps {
  zoom: Zoom;
  /** Where the keyboard starts. */
  start: City;
  hasButtons?: boolean;
  /** Lies over the map, in pixels. */
  overlay?: ReactNode;
  onPointerEnter?(): void;
  onClick?(): void;
  /** Draws on the terrain, in map units. `cursor` is the map's one stop for Tab. */
  children(cursor: City): ReactNode;
}

/** The bare world, with its zoom and its keys. */
export function MapFrame(props: MapFrameProps) {
  const { zoom, start, hasButtons = true, overlay, children, ...pointer } = props;
  const { t } = useTranslation('pandemic');
  const { ref, camera, reset, zoomBy, panBy } = zoom;
  const { cursor, ...cursorKeys } = useCityCursor(start, (city, key) => {
    const heading = HEADINGS[key];
    return heading && (cityToward(city, heading) ?? city);
  });

  const keys: Record<string, () => void> = {
    '+': () => zoomBy(ZOOM_STEP),
    '=': () => zoomBy(ZOOM_STEP),
    '-': () => zoomBy(1 / ZOOM_STEP),
    '0': reset,
  };
  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const heading = event.shiftKey && HEADINGS[event.key];
    if (heading) panBy(heading.x * PAN_STEP, heading.y * PAN_STEP);
    else if (Object.hasOwn(keys, event.key)) keys[event.key]();
    else return;
    event.preventDefault();
  }

  const { x, y, k } = camera.transform;
  return (
    <div className={styles.frame} onKeyDown={onKeyDown}>
      <svg
        ref={ref}
        className={styles.map}
        role="group"
        aria-label={t('board.map.name')}
        tabIndex={-1}
        {...cursorKeys}
        {...pointer}
      >
        <g
          className={camera.glide ? styles.glide : undefined}
          style={{ transform: `translate(${x}px, ${y}px) scale(${k})` }}
          data-testid="world"
        >
          <Terrain />
          {children(cursor)}
        </g>
      </svg>
      {hasButtons && <ZoomButtons zoom={zoom} />}
      {overlay}
    </div>
  );
}
