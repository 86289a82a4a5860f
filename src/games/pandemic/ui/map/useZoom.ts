import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent } from 'd3-zoom';
import { useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { MAP, type Point } from './geometry';

const ZOOM_RANGE = 2.5;
/** Below this scale the names cannot be read, so a small screen starts zoomed in. */
const SMALLEST_LEGIBLE = 0.65;
const SMALL_SCREEN_SCALE = 1;
const CLOSE_LOOK = 1.6;
const EDGE_MARGIN = 56;

/** How far down the notes that lie across a small map reach, in pixels. */
function coveredHeight(svg: SVGSVGElement): number {
  const notes = svg.closest('[data-view]')!.querySelector('[data-covers-map]');
  return Math.min(notes?.clientHeight ?? 0, svg.clientHeight / 3);
}

/** Pans and zooms an SVG whose units are pixels. A small screen starts at `home`. */
export function useZoom(home: Point) {
  const ref = useRef<SVGSVGElement>(null);
  const [behavior] = useState(() =>
    zoom<SVGSVGElement, unknown>()
      .extent(function () {
        return [
          [0, coveredHeight(this)],
          [this.clientWidth, this.clientHeight],
        ];
      })
      .translateExtent([
        [0, 0],
        [MAP.width, MAP.height],
      ])
      .clickDistance(5),
  );
  const [camera, setCamera] = useState({
    transform: zoomIdentity,
    glide: false,
    width: 0,
    height: 0,
  });
  const [fits, setFits] = useState(0);
  const surface = () => select(ref.current!);

  function reset() {
    const [whole] = behavior.scaleExtent();
    behavior.scaleTo(surface(), whole < SMALLEST_LEGIBLE ? SMALL_SCREEN_SCALE : whole);
    behavior.translateTo(surface(), home.x, home.y);
  }

  // A player who has zoomed in keeps their place.
  const onResize = useEffectEvent(() => {
    const svg = ref.current!;
    const zoomedIn = camera.width > 0 && zoomTransform(svg).k > behavior.scaleExtent()[0];
    const whole = Math.min(svg.clientWidth / MAP.width, svg.clientHeight / MAP.height);
    behavior.scaleExtent([whole, whole + ZOOM_RANGE]);
    if (zoomedIn && svg.clientWidth === camera.width) behavior.scaleBy(surface(), 1);
    else reset();
  });
  useLayoutEffect(() => {
    const svg = ref.current!;
    let settled = false;
    behavior.on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) =>
      setCamera({
        transform,
        glide: settled && !sourceEvent,
        width: svg.clientWidth,
        height: svg.clientHeight,
      }),
    );
    select(svg).call(behavior).on('dblclick.zoom', null);
    const fit = () => {
      settled = false;
      onResize();
      settled = true;
      setFits((count) => count + 1);
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(svg);
    return () => observer.disconnect();
  }, [behavior]);

  function isInSight(point: Point) {
    const svg = ref.current!;
    const [x, y] = zoomTransform(svg).apply([point.x, point.y]);
    return (
      Math.min(x, y - coveredHeight(svg), svg.clientWidth - x, svg.clientHeight - y) >= EDGE_MARGIN
    );
  }

  return {
    ref,
    camera,
    /** Rises whenever the map is fitted to a new size, which can undo a `frame`. */
    fits,
    reset,
    showsWhole: camera.transform.k <= behavior.scaleExtent()[0],
    /** Between the whole world and a close look at `home`. */
    toggle() {
      const [whole] = behavior.scaleExtent();
      const close = Math.max(SMALL_SCREEN_SCALE, whole * CLOSE_LOOK);
      behavior.scaleTo(surface(), camera.transform.k > whole ? whole : close);
      behavior.translateTo(surface(), home.x, home.y);
    },
    zoomTo: (scale: number) => behavior.scaleTo(surface(), scale),
    zoomBy: (factor: number) => behavior.scaleBy(surface(), factor),
    panBy(east: number, south: number) {
      const { k } = zoomTransform(ref.current!);
      behavior.translateBy(surface(), -east / k, -south / k);
    },
    /** Pans, and zooms out as far as it takes, unless all of `points` are in sight. */
    frame(points: Point[]) {
      if (points.every(isInSight)) return;
      const svg = ref.current!;
      const [[west, east], [north, south]] = (['x', 'y'] as const).map((axis) => {
        const values = points.map((point) => point[axis]);
        return [Math.min(...values), Math.max(...values)];
      });
      const scale = Math.min(
        zoomTransform(svg).k,
        (svg.clientWidth - 2 * EDGE_MARGIN) / (east - west),
        (svg.clientHeight - coveredHeight(svg) - 2 * EDGE_MARGIN) / (south - north),
      );
      behavior.scaleTo(surface(), scale);
      behavior.translateTo(surface(), (west + east) / 2, (north + south) / 2);
    },
    /** Pans only if `point` is out of sight. */
    bringIntoView(point: Point) {
      if (!isInSight(point)) behavior.translateTo(surface(), point.x, point.y);
    },
  };
}

export type Zoom = ReturnType<typeof useZoom>;
export type Camera = Zoom['camera'];
