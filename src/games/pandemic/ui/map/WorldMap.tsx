import { Scan, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Button, REPEATS, useCompact, type Playback } from '../../../../ui';
import { CITIES, type City, type Fact } from '../../rules';
import { useBoard } from '../context';
import { useCityCursor } from '../useCityCursor';
import { Callout } from './Callout';
import { CityMarker } from './CityMarker';
import { cityToward, HEADINGS } from './compass';
import { Effect, siteOf } from './Effect';
import { pointOf } from './geometry';
import styles from './map.module.css';
import { Pawns } from './Pawns';
import { Heat, Gates, Terrain, Zones } from './Terrain';
import { Trail } from './Trail';
import { useZoom, type Zoom } from './useZoom';

const ZOOM_STEP = 1.4;
const ZOOM_ICONS = { zoomIn: ZoomIn, zoomOut: ZoomOut, reset: Scan };
const PAN_STEP = 90;

/** The journey that the player is considering, or that is waiting for consent. */
function Intent() {
  const { view, viewer, selection, pointed, offers } = useBoard();
  if (view.request) return <Trail seat={view.request.seat} moves={[view.request.move]} />;
  const city = selection.city ?? pointed;
  const offer = city && offers.get(city)?.[0];
  return offer && <Trail seat={viewer!} moves={offer.moves} />;
}

interface WorldMapProps {
  playback: Playback<Fact>;
  /** The cities on the journeys that are drawn, all of which are kept in sight. */
  route: City[];
  /** The city that a lesson speaks of. */
  topic: City | null;
  /** Drawn over the cities, in map units. */
  children: ReactNode;
}

/** Keeps the route in sight, or else `followed`. After a route the zoom goes back to what it was. */
function useFollowing(zoom: Zoom, route: City[], followed: City | null) {
  const scaleBefore = useRef<number | null>(null);
  const follow = useEffectEvent(() => {
    if (route.length > 0) {
      scaleBefore.current ??= zoom.camera.transform.k;
      return zoom.frame(route.map(pointOf));
    }
    if (scaleBefore.current !== null) zoom.zoomTo(scaleBefore.current);
    scaleBefore.current = null;
    if (followed) zoom.bringIntoView(pointOf(followed));
  });
  const stops = route.join();
  useEffect(() => follow(), [stops, followed, zoom.fits]);
}

/** A small screen has room for one button, and fingers to pinch with. */
function ZoomButtons({ zoom }: { zoom: Zoom }) {
  const { t } = useBoard();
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

export function WorldMap({ playback: { current, shown }, route, topic, children }: WorldMapProps) {
  const { t, scene, viewer, home, selection, dispatch, pointAt, presentation } = useBoard();
  const zoom = useZoom(pointOf(home));
  const { ref, camera, reset, zoomBy, panBy, bringIntoView } = zoom;
  const isScreen = presentation === 'screen';

  const site = current && siteOf(current);
  const isAwayFromPlay = viewer !== null && scene.current !== viewer;
  useFollowing(zoom, route, site ?? selection.city ?? topic ?? (isAwayFromPlay ? null : home));

  const { cursor, ...cursorKeys } = useCityCursor(topic ?? home, (city, key) => {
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
        onPointerEnter={() => pointAt(null)}
        onClick={() => selection.city && dispatch({ type: 'cancel' })}
      >
        <g
          className={camera.glide ? styles.glide : undefined}
          style={{ transform: `translate(${x}px, ${y}px) scale(${k})` }}
          data-testid="world"
        >
          <Terrain />
          <Zones />
          <Heat />
          <Intent />
          <Gates />
          {CITIES.map((city) => (
            <CityMarker
              key={city}
              city={city}
              isCursor={city === cursor && !isScreen}
              onFocus={() => bringIntoView(pointOf(city))}
            />
          ))}
          {children}
          <Pawns />
          {current && <Effect key={shown.length} fact={current} />}
        </g>
      </svg>
      {!isScreen && <ZoomButtons zoom={zoom} />}
      <Callout camera={camera} />
    </div>
  );
}
