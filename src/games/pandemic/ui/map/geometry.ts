import { CITIES, CITY, type City } from '../../rules';
import { PLACEMENTS } from './placements';
import world from './world.generated.json';

export interface Point {
  x: number;
  y: number;
}

/** A rectangle, by its center. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** The part of the world that is always in view before zooming. */
export const MAP = { width: 1000, height: 520 };
export const LABEL_SIZE = 12;
const LABEL_HEIGHT = 13;
const LABEL_DISTANCE = 21;
/** The room kept for a city: pawns to the left of its marker, cubes to the right. */
const PIECES = { width: 74, height: 28 };

export function pointOf(city: City): Point {
  const [x, y] = world.cities[city];
  const [east, south] = PLACEMENTS[city];
  return { x: x + east, y: y + south };
}

function letterWidth(letter: string): number {
  if (/[ .fijlrtI]/.test(letter)) return 0.36;
  if (/[mwMW]/.test(letter)) return 0.88;
  return /[A-Z]/.test(letter) ? 0.68 : 0.57;
}

/** A generous estimate, so that the layout can be tested without a browser. */
export const textWidth = (text: string): number =>
  [...text].reduce((sum, letter) => sum + letterWidth(letter), 0) * LABEL_SIZE;

export const labelOffset = (city: City): number =>
  PLACEMENTS[city][2] === 'below' ? LABEL_DISTANCE : -LABEL_DISTANCE;

export function labelBox(city: City, name: string): Box {
  const { x, y } = pointOf(city);
  return { x, y: y + labelOffset(city), width: textWidth(name), height: LABEL_HEIGHT };
}

export const piecesBox = (city: City): Box => ({ ...pointOf(city), ...PIECES });

/** Where a link across the Pacific leaves the map. It is named there after its far end. */
export interface Gate {
  from: City;
  to: City;
  side: 'west' | 'east';
  y: number;
}

export const GATES: Gate[] = [
  { from: 'san-francisco', to: 'tokyo', side: 'west', y: 94 },
  { from: 'san-francisco', to: 'manila', side: 'west', y: 194 },
  { from: 'los-angeles', to: 'sydney', side: 'west', y: 272 },
  { from: 'tokyo', to: 'san-francisco', side: 'east', y: 68 },
  { from: 'manila', to: 'san-francisco', side: 'east', y: 362 },
  { from: 'sydney', to: 'los-angeles', side: 'east', y: 408 },
];

const GATE_PADDING = 20;

export function gateBox({ side, y }: Gate, name: string): Box {
  const width = textWidth(name) + GATE_PADDING;
  const x = side === 'west' ? 3 + width / 2 : MAP.width - 3 - width / 2;
  return { x, y, width, height: 18 };
}

const gateBetween = (from: City, to: City) =>
  GATES.find((gate) => gate.from === from && gate.to === to);

const xy = ({ x, y }: Point) => `${x} ${y}`;

/** A curve from a city to its gate, or back. */
function gatePath(gate: Gate, direction: 'out' | 'in'): string {
  const city = pointOf(gate.from);
  const edge = { x: gate.side === 'west' ? 10 : MAP.width - 8, y: gate.y };
  const bend = { x: edge.x + (city.x - edge.x) * 0.2, y: city.y + (edge.y - city.y) * 0.3 };
  const [start, end] = direction === 'out' ? [city, edge] : [edge, city];
  return `M${xy(start)}Q${xy(bend)} ${xy(end)}`;
}

export const crossesPacific = (from: City, to: City): boolean => !!gateBetween(from, to);

/** The SVG path of the link between two neighbors. */
export function linkPath(from: City, to: City): string {
  const [out, back] = [gateBetween(from, to), gateBetween(to, from)];
  if (out && back) return gatePath(out, 'out') + gatePath(back, 'in');
  return `M${xy(pointOf(from))}L${xy(pointOf(to))}`;
}

/** An arc that bows to the north, so that a flight never looks like a link. */
export function flightPath(from: City, to: City): string {
  const [a, b] = [pointOf(from), pointOf(to)];
  const bow = (b.x < a.x ? -1 : 1) * 0.18;
  const bend = { x: (a.x + b.x) / 2 + (b.y - a.y) * bow, y: (a.y + b.y) / 2 - (b.x - a.x) * bow };
  return `M${xy(a)}Q${xy(bend)} ${xy(b)}`;
}

/** Each link once. */
export const LINKS = CITIES.flatMap((from) =>
  CITY[from].links.filter((to) => from < to).map((to) => [from, to] as const),
);

/** Where pawns stand beside a marker, by how many share the city. */
// prettier-ignore
const PAWN_SPOTS = [
  { size: 25, spots: [[-24, 0]] },
  { size: 17, spots: [[-29, -5], [-19, 6]] },
  { size: 14, spots: [[-30, -7], [-30, 7], [-17, 0]] },
  { size: 14, spots: [[-30, -7], [-30, 7], [-17, -7], [-17, 7]] },
  { size: 12, spots: [[-31, -8], [-31, 8], [-16, -8], [-16, 8], [-23.5, 0]] },
];

export function pawnBox(city: City, index: number, count: number): Box {
  const { size, spots } = PAWN_SPOTS[count - 1];
  const { x, y } = pointOf(city);
  return { x: x + spots[index][0], y: y + spots[index][1], width: size, height: size };
}

/** A lone color's cubes are large, and make a heap. */
// prettier-ignore
const HEAPS = [
  [[20, 0]],
  [[20, 6], [20, -6]],
  [[19, 6], [31, 6], [25, -6]],
];

/** Three colors or four have a corner each. A fifth goes in the middle, and all are smaller. */
// prettier-ignore
const CORNERS = { size: 14.5, spots: [[18.5, -7], [31.5, -7], [18.5, 7], [31.5, 7]] };
// prettier-ignore
const QUINCUNX = { size: 12, spots: [[17, -8.5], [32, -8.5], [17, 8.5], [32, 8.5], [24.5, 0]] };

/** Where a cube lies, from its city's marker. Two colors have a column each. */
export function cubeBox({
  column,
  columns,
  index,
  count,
}: Record<'column' | 'columns' | 'index' | 'count', number>): Box {
  if (columns === 1) {
    const [x, y] = HEAPS[count - 1][index];
    return { x, y, width: 12, height: 12 };
  }
  if (columns === 2) return { x: 18 + column * 12.5, y: 9 - index * 9, width: 10, height: 10 };
  const { size, spots } = columns > CORNERS.spots.length ? QUINCUNX : CORNERS;
  const [x, y] = spots[column];
  return { x, y, width: size, height: size };
}
