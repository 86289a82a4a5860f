import type { EventId, Role } from '../../rules';

/** A line drawing on a 24-unit square. Each `dots` entry is x, y and a radius. */
export interface Drawing {
  lines: string;
  dots?: [number, number, number][];
}

const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const CAPSULE = 'M4.6 13.4l8.8-8.8a4.2 4.2 0 0 1 6 6l-8.8 8.8a4.2 4.2 0 0 1-6-6zM9 9l6 6';
const WARNING = 'M12 3l10 17.5H2z';

export const SYMBOLS = {
  fly: { lines: 'M3.5 18C5 5 16 3 20.5 16M16.2 13.8l4.5 3 1.8-5', dots: [[3.5, 19, 2.1]] },
  sail: { lines: 'M4 7.5h15M15 3.5l4 4-4 4M2 16q2.5-3 5 0t5 0 5 0 5 0M2 21q2.5-3 5 0t5 0 5 0 5 0' },
  treat: { lines: CAPSULE },
  sample: {
    lines: `${ring(10, 10, 7.5)}M15.5 15.5l6 6`,
    dots: [
      [8.6, 11.2, 2.2],
      [12.4, 7.6, 1.2],
    ],
  },
  biohazard: {
    lines: WARNING,
    dots: [
      [12, 11.2, 1.4],
      [9.2, 16.4, 1.4],
      [14.8, 16.4, 1.4],
    ],
  },
  helicopter: { lines: `${ring(12, 12, 9.5)}M8.5 7.5v9M15.5 7.5v9M8.5 12h7` },
  contain: {
    lines: 'M8 3H3v5M16 3h5v5M8 21H3v-5M16 21h5v-5',
    dots: [
      [12, 8.6, 1.8],
      [8.6, 14.4, 1.8],
      [15.4, 14.4, 1.8],
    ],
  },
  cross: { lines: 'M12 2l10 10-10 10L2 12zM12 8v8M8 12h8' },
  bag: { lines: 'M9.5 7L8 3h8l-1.5 4zM9.5 7C5 10 3.5 14 4 17s3 4 8 4 7.5-1 8-4-1-7-5.5-10' },
  outbreak: {
    lines: 'M12 2v4M12 18v4M2 12h4M18 12h4M5 5l2.8 2.8M16.2 16.2L19 19M5 19l2.8-2.8M16.2 7.8L19 5',
    dots: [[12, 12, 2.8]],
  },
  epidemic: { lines: 'M2 14h4l2.5-9 4.5 15 3-10 1.5 4H22' },
} satisfies Record<string, Drawing>;

export const ROLE_DRAWINGS: Record<Role, Drawing> = {
  generalist: {
    lines: '',
    dots: [
      [12, 12, 2.6],
      [12, 4.5, 2.2],
      [12, 19.5, 2.2],
      [5.5, 8.2, 2.2],
      [18.5, 8.2, 2.2],
      [5.5, 15.8, 2.2],
      [18.5, 15.8, 2.2],
    ],
  },
  scientist: { lines: 'M12 3l7.8 4.5v9L12 21l-7.8-4.5v-9z', dots: [[12, 12, 3]] },
  researcher: {
    lines: 'M12 6.5C9 4.5 6 4.5 3 5v13.5c3-.5 6-.5 9 1.5 3-2 6-2 9-1.5V5c-3-.5-6-.5-9 1.5V20',
  },
  medic: {
    lines: 'M12 20.5C5 15.5 3 12 3 9a4.6 4.6 0 0 1 9-1.5A4.6 4.6 0 0 1 21 9c0 3-2 6.5-9 11.5z',
  },
  dispatcher: {
    lines:
      'M12 11v10M7.8 6a6 6 0 0 0 0 8M16.2 6a6 6 0 0 1 0 8M4.5 3.5a10 10 0 0 0 0 13M19.5 3.5a10 10 0 0 1 0 13',
    dots: [[12, 10, 2]],
  },
  'containment-specialist': {
    lines: 'M12 2.5l8 3v6c0 5-3.5 8.5-8 10-4.5-1.5-8-5-8-10v-6zM4.5 12h15',
  },
  'contingency-planner': { lines: 'M12 21v-8L5 5M12 13l7-8M4.5 10V4.5H10M19.5 10V4.5H14' },
};

export const EVENT_DRAWINGS: Record<EventId, Drawing> = {
  'quiet-night': {
    lines: 'M20 15.5A9 9 0 1 1 9 3.5a7.5 7.5 0 0 0 11 12z',
    dots: [
      [17.5, 5.5, 1.2],
      [20.5, 9.5, 0.9],
    ],
  },
  'steady-hands': {
    lines:
      'M8 3.5h8a1 1 0 0 1 1 1v8a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1v-8a1 1 0 0 1 1-1zM2.5 14c2 5 5 6 9.5 6s7.5-1 9.5-6',
    dots: [[12, 8.5, 1.5]],
  },
  'second-opinion': { lines: 'M3 4h12v8H8l-3 3v-3H3zM18 9h3v9h-2v3l-3-3h-6v-3' },
  'remote-treatment': {
    lines: 'M2 12h6M5.5 9l3 3-3 3M22 12h-6M18.5 9l-3 3 3 3M7 5a9 9 0 0 1 10 0M7 19a9 9 0 0 0 10 0',
    dots: [[12, 12, 1.8]],
  },
  'field-hospital': { lines: 'M2 20h20M3.5 20v-9L12 4l8.5 7v9M8.5 20l3.5-8 3.5 8' },
  courier: { lines: 'M9 7h13v11H9zM15.5 7v4M2 9h4M3.5 12.5H6M2 16h4' },
  'hazmat-suit': {
    lines: 'M5 18v-8a7 7 0 0 1 14 0v8l2 3H3zM8.5 8.5h7v3a2 2 0 0 1-2 2h-3a2 2 0 0 1-2-2z',
    dots: [[12, 17.2, 1.2]],
  },
  'early-warning': {
    lines: `${ring(12, 12, 9.5)}M12 12l6.5-6.5M7 12a5 5 0 1 0 10 0`,
    dots: [
      [12, 12, 1.4],
      [9, 7, 1.3],
    ],
  },
  sterilization: { lines: 'M10 3.5c4 5 6 8 6 11a6 6 0 0 1-12 0c0-3 2-6 6-11zM19 3v6M16 6h6' },
  airlift: { lines: 'M3 11a9 8.5 0 0 1 18 0zM4 11l6 7M20 11l-6 7M10 18h4v3.5h-4z' },
};
