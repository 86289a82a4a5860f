import { encode } from 'uqr';

/** The blank margin, in modules, that scanners need. */
const QUIET_ZONE = 4;

/** Dark on light in either theme: not every scanner reads the reverse. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const { data, size } = encode(text, { border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg viewBox={`0 0 ${size} ${size}`} width={size * 4} role="img" aria-label={label}>
      <rect width={size} height={size} rx={2} fill="white" />
      <path d={squares.join('')} fill="black" shapeRendering="crispEdges" />
    </svg>
  );
}
