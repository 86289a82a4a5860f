import { select } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent } from 'd3-zoom';
import { useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { MAP, type Point } from './geometry';

const ZOOM_RANGE = 2.5;
/** Below this scale the names cannot be read, so a small screen starts zoomed in. */
const SMALLEST_LEGIBLE = 0.65;
const SMALL_SCREEN_SCALE = 0.9;
const EDGE_MARGIN = 45;

/** Pans and zooms an SVG whose units are pixels. A small screen starts at `home`. */
export function useZoom(home: Point) {
  const ref = useRef<SVGSVGElement>(null);
  const [behavior] = useState(() =>
    zoom<SVGSVGElement, unknown>()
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
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(svg);
    return () => observer.disconnect();
  }, [behavior]);

  return {
    ref,
    camera,
    reset,
    zoomBy: (factor: number) => behavior.scaleBy(surface(), factor),
    panBy(east: number, south: number) {
      const { k } = zoomTransform(ref.current!);
      behavior.translateBy(surface(), -east / k, -south / k);
    },
    /** Pans only if `point` is out of sight. */
    bringIntoView(point: Point) {
      const svg = ref.current!;
      const [x, y] = zoomTransform(svg).apply([point.x, point.y]);
      const nearestEdge = Math.min(x, y, svg.clientWidth - x, svg.clientHeight - y);
      if (nearestEdge < EDGE_MARGIN) behavior.translateTo(surface(), point.x, point.y);
    },
  };
}

export type Camera = ReturnType<typeof useZoom>['camera'];
