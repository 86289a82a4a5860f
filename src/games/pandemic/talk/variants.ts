/** Picks among the phrases of a wish or a deed about an event, by what the event is played on. */
export function withVariant(point: { type?: string; pawn?: number; city?: string }): object {
  if (point.type !== 'play' && point.type !== 'played') return point;
  if (point.pawn === undefined) return { ...point, context: point.city && 'city' };
  return { ...point, context: point.city ? 'journey' : 'pawn' };
}
