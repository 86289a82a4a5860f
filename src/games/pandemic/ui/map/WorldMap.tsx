import { Minus, Plus, Scan } from 'lucide-react';
import { useEffect, useEffectEvent, type KeyboardEvent, type ReactNode } from 'react';
import { Button, type Playback } from '../../../../ui';
import { CITIES, HOME, type City, type Fact } from '../../rules';
import { useTable } from '../table';
import { Callout } from './Callout';
import { CityMarker } from './CityMarker';
import { Effect, sceneOf } from './Effect';
import { pointOf } from './geometry';
import styles from './map.module.css';
import { Pawns } from './Pawns';
import { Heat, Gates, QuarantineZone, Terrain } from './Terrain';
import { Trail } from './Trail';
import { useZoom } from './useZoom';

const ZOOM_STEP = 1.4;
const PAN_STEP = 90;

/** The journey that the player is considering, or that is waiting for consent. */
function Intent() {
  const { latest, viewer, selection, pointed, offers } = useTable();
  if (latest.request) return <Trail seat={latest.request.seat} moves={[latest.request.move]} />;
  const city = selection.city ?? pointed;
  const offer = city && offers.get(city)?.[0];
  return offer && <Trail seat={viewer!} moves={offer.moves} />;
}

interface WorldMapProps {
  playback: Playback<Fact>;
  /** Drawn over the cities, in map units. */
  children: ReactNode;
}

export function WorldMap({ playback: { current, shown }, children }: WorldMapProps) {
  const { t, view, viewer, selection, choose, pointAt, pointer, presentation } = useTable();
  const traveler = selection.pawn ?? viewer;
  const home = traveler === null ? HOME : view.players[traveler].city;
  const { ref, camera, reset, zoomBy, panBy, bringIntoView } = useZoom(pointOf(home));

  const scene = current && sceneOf(current);
  const followed =
    scene ??
    selection.city ??
    pointer.city ??
    (view.current === viewer || presentation === 'replay'
      ? view.players[traveler ?? view.current].city
      : null);
  const follow = useEffectEvent((city: City) => bringIntoView(pointOf(city)));
  useEffect(() => {
    if (followed) follow(followed);
  }, [followed]);

  const keys: Record<string, () => void> = {
    '+': () => zoomBy(ZOOM_STEP),
    '=': () => zoomBy(ZOOM_STEP),
    '-': () => zoomBy(1 / ZOOM_STEP),
    '0': reset,
    ArrowLeft: () => panBy(-PAN_STEP, 0),
    ArrowRight: () => panBy(PAN_STEP, 0),
    ArrowUp: () => panBy(0, -PAN_STEP),
    ArrowDown: () => panBy(0, PAN_STEP),
  };
  function onKeyDown(event: KeyboardEvent) {
    if (!Object.hasOwn(keys, event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    keys[event.key]();
  }

  const { x, y, k } = camera.transform;
  return (
    <div className={styles.frame} onKeyDown={onKeyDown}>
      <svg
        ref={ref}
        className={styles.map}
        role="group"
        aria-label={t('board.map.label')}
        tabIndex={0}
        onPointerEnter={() => pointAt(null)}
        onClick={() => selection.city && choose({ type: 'cancel' })}
      >
        <g
          className={camera.glide ? styles.glide : undefined}
          style={{ transform: `translate(${x}px, ${y}px) scale(${k})` }}
          data-testid="world"
        >
          <Terrain />
          <QuarantineZone />
          <Heat />
          <Intent />
          <Gates />
          {CITIES.map((city) => (
            <CityMarker key={city} city={city} onFocus={() => bringIntoView(pointOf(city))} />
          ))}
          {children}
          <Pawns />
          {current && <Effect key={shown.length} fact={current} />}
        </g>
      </svg>
      <div className={styles.zoom}>
        <Button size="sm" icon={Plus} aria-label={t('board.map.zoomIn')} onPress={keys['+']} />
        <Button size="sm" icon={Minus} aria-label={t('board.map.zoomOut')} onPress={keys['-']} />
        <Button size="sm" icon={Scan} aria-label={t('board.map.reset')} onPress={reset} />
      </div>
      <Callout camera={camera} />
    </div>
  );
}
