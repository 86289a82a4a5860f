import type { ReactNode } from 'react';

export interface GlyphProps {
  size?: number;
  /** Inside another SVG: where the glyph's center goes. */
  x?: number;
  y?: number;
  /** Screen readers skip a glyph that has no label. */
  label?: string;
  className?: string;
}

/** A small square drawing round the origin, for use in text or inside another SVG. */
export function Glyph({
  extent,
  size = extent,
  x,
  y,
  label,
  ...rest
}: GlyphProps & { extent: number; children: ReactNode }) {
  return (
    <svg
      {...rest}
      viewBox={`${-extent / 2} ${-extent / 2} ${extent} ${extent}`}
      width={size}
      height={size}
      x={x === undefined ? undefined : x - size / 2}
      y={y === undefined ? undefined : y - size / 2}
      overflow="visible"
      role={label && 'img'}
      aria-label={label}
      aria-hidden={label ? undefined : true}
    />
  );
}
