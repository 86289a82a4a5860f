interface Point {
  type?: string;
  pawn?: number;
  other?: number;
  city?: string;
  was?: boolean;
  orMore?: boolean;
}

function variantOf({ type, pawn, other, city, was, orMore }: Point): string | undefined {
  switch (type) {
    case 'play':
    case 'played':
      if (pawn === undefined) return city && 'city';
      return city ? 'journey' : 'pawn';
    case 'holds':
    case 'wouldHold':
    case 'canCure':
      if (other === undefined) return 'own';
      return orMore ? 'orMore' : undefined;
    default:
      return was ? 'was' : undefined;
  }
}

/** Picks among the phrases of a wish, a deed or a reason, by the fields that it has. */
export const withVariant = (point: Point): object => ({ ...point, context: variantOf(point) });
