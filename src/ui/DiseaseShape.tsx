import type { DiseaseColor } from './disease-colors';
import { Glyph, type GlyphProps } from './Glyph';

/** Circle, triangle, square, diamond and star, so that color is never the only sign. */
const OUTLINES: Record<DiseaseColor, string> = {
  blue: 'M0-6.6a6.6 6.6 0 1 0 0 13.2a6.6 6.6 0 1 0 0-13.2Z',
  yellow: 'M0-7 7.3 6H-7.3Z',
  black: 'M-5.9-5.9H5.9V5.9H-5.9Z',
  red: 'M0-7.4 7.4 0 0 7.4-7.4 0Z',
  purple: 'M0-7.4 2.7-3.1 7.4-1.8 4.3 2 4.7 7 0 5.1-4.7 7-4.3 2-7.4-1.8-2.7-3.1Z',
};

interface DiseaseShapeProps extends GlyphProps {
  color: DiseaseColor;
  hollow?: boolean;
}

export function DiseaseShape({ color, hollow, ...glyph }: DiseaseShapeProps) {
  return (
    <Glyph {...glyph} extent={16}>
      <path
        data-color={color}
        d={OUTLINES[color]}
        fill={hollow ? 'none' : 'var(--disease)'}
        stroke="var(--disease-edge)"
        strokeWidth={1.2}
        strokeLinejoin="round"
      />
    </Glyph>
  );
}
