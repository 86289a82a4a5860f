import { CITIES, type City } from '../../rules';
import { gateBox, GATES, labelBox, MAP, piecesBox, pointOf, textWidth, type Box } from './geometry';

const HEIGHT = 15;
export const SYMBOL_WIDTH = 13;
const PADDING = 9;

export interface Note {
  city: City;
  text: string;
  /** How many stand before the text. The default is one. */
  symbols?: number;
}

const SPOTS = [0, -20, 20, -42, 42, -64, 64, -86, 86, -108, 108].flatMap((east) =>
  [-22, 22, -37, 37, -52, 52, -67, 67, -82, 82, 0].map((south) => ({ east, south })),
);

const MARKERS = CITIES.map((city): Box => ({ ...pointOf(city), width: 26, height: 26 }));

/** Hiding even a corner of something is worse than standing further off. */
const LEAST_HARM = 10;

function areaCovered(box: Box, others: Box[]): number {
  return others.reduce((sum, other) => {
    const width = (box.width + other.width) / 2 - Math.abs(box.x - other.x);
    const height = (box.height + other.height) / 2 - Math.abs(box.y - other.y);
    return width > 0 && height > 0 ? sum + LEAST_HARM + width * height : sum;
  }, 0);
}

const isInView = ({ x, y, width, height }: Box) =>
  Math.min(x, MAP.width - x) >= width / 2 && Math.min(y, MAP.height - y) >= height / 2;

interface Surroundings {
  nameOf(city: City): string;
  /** The cities with cubes or pawns. */
  occupied: City[];
}

/** A place for each note: near its city, where it hides the least. */
export function placeTags(tags: Note[], { nameOf, occupied }: Surroundings): Box[] {
  const taken = [
    ...MARKERS,
    ...occupied.map(piecesBox),
    ...CITIES.map((city) => labelBox(city, nameOf(city))),
    ...GATES.map((gate) => gateBox(gate, nameOf(gate.to))),
  ];
  const placed: Box[] = [];
  for (const { city, text, symbols = 1 } of tags) {
    const { x, y } = pointOf(city);
    const width = symbols * SYMBOL_WIDTH + (text ? textWidth(text) * 0.9 + PADDING : PADDING / 2);
    const size = { width, height: HEIGHT };
    const harm = (box: Box) =>
      20 * areaCovered(box, [...taken, ...placed]) + Math.hypot(box.x - x, box.y - y);
    const [best] = SPOTS.map(({ east, south }) => ({ x: x + east, y: y + south, ...size }))
      .filter(isInView)
      .map((box) => ({ box, harm: harm(box) }))
      .sort((a, b) => a.harm - b.harm);
    placed.push(best.box);
  }
  return placed;
}
