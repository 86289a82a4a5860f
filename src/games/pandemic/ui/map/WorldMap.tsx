import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import type { Playback } from '../../../../ui';
import { CITIES, type City, type Fact } from '../../rules';
import { useBoard } from '../context';
import { Callout } from './Callout';
import { CityMarker } from './CityMarker';
import { Effect, siteOf } from './Effect';
import { pointOf } from './geometry';
import { MapFrame } from './MapFrame';
import { Pawns } from './Pawns';
import { Heat, Gates, Zones } from './Terrain';
import { Trail } from './Trail';
import { useZoom, type Zoom } from './useZoom';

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

export function WorldMap({ playback: { current, shown }, route, topic, children }: WorldMapProps) {
  const { scene, viewer, home, selection, dispatch, pointAt, presentation } = useBoard();
  const zoom = useZoom(pointOf(home));
  const isScreen = presentation === 'screen';

  const site = current && siteOf(current);
  const isAwayFromPlay = viewer !== null && scene.current !== viewer;
  useFollowing(zoom, route, site ?? selection.city ?? topic ?? (isAwayFromPlay ? null : home));

  return (
    <MapFrame
      zoom={zoom}
      start={topic ?? home}
      hasButtons={!isScreen}
      overlay={<Callout camera={zoom.camera} />}
      onPointerEnter={() => pointAt(null)}
      onClick={() => selection.city && dispatch({ type: 'cancel' })}
    >
      {(cursor) => (
        <>
          <Zones />
          <Heat />
          <Intent />
          <Gates />
          {CITIES.map((city) => (
            <CityMarker
              key={city}
              city={city}
              isCursor={city === cursor && !isScreen}
              onFocus={() => zoom.bringIntoView(pointOf(city))}
            />
          ))}
          {children}
          <Pawns />
          {current && <Effect key={shown.length} fact={current} />}
        </>
      )}
    </MapFrame>
  );
}
