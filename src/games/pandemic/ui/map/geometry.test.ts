import { CITIES, CITY } from '../../rules';
import {
  crossesPacific,
  gateBox,
  GATES,
  labelBox,
  LINKS,
  MAP,
  pawnBox,
  piecesBox,
  pointOf,
} from './geometry';
import { PLACEMENTS } from './placements';
import { placeTags } from './tags';

const overlap = (a, b) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

const contains = (outer, inner) =>
  Math.abs(outer.x - inner.x) <= (outer.width - inner.width) / 2 + 0.5 &&
  Math.abs(outer.y - inner.y) <= (outer.height - inner.height) / 2 + 0.5;

const boxes = [
  ...CITIES.map((city) => [`name of ${city}`, labelBox(city, CITY[city].name)]),
  ...CITIES.map((city) => [`pieces in ${city}`, piecesBox(city)]),
  ...GATES.map((gate) => [`gate ${gate.from} to ${gate.to}`, gateBox(gate, CITY[gate.to].name)]),
];

test('no name, gate or room for pieces overlaps another', () => {
  const clashes = boxes.flatMap(([name, box], index) =>
    boxes
      .slice(index + 1)
      .filter(([, other]) => overlap(box, other))
      .map(([other]) => `${name} / ${other}`),
  );
  expect(clashes).toEqual([]);
});

test('everything is in view without panning', () => {
  const map = { x: MAP.width / 2, y: MAP.height / 2, ...MAP };
  expect(boxes.filter(([, box]) => !contains(map, box))).toEqual([]);
});

test.each([1, 2, 3, 4, 5])('%i pawns stay in the room kept for them', (count) => {
  for (let index = 0; index < count; index++) {
    expect(contains(piecesBox('paris'), pawnBox('paris', index, count))).toBe(true);
  }
});

test('no link passes so near a third city that it seems to stop there', () => {
  function distance(p, a, b) {
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const along = ((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy);
    const share = Math.max(0, Math.min(1, along));
    return Math.hypot(a.x + share * dx - p.x, a.y + share * dy - p.y);
  }
  const grazes = LINKS.filter((link) => !crossesPacific(...link)).flatMap(([from, to]) =>
    CITIES.filter((city) => city !== from && city !== to)
      .filter((city) => distance(pointOf(city), pointOf(from), pointOf(to)) < 16)
      .map((city) => `${from} to ${to} / ${city}`),
  );
  expect(grazes).toEqual([]);
});

test('exactly the links that span the globe go through gates, at both ends', () => {
  const spanning = LINKS.filter(([from, to]) => Math.abs(CITY[from].lon - CITY[to].lon) > 180);
  expect(GATES.map(({ from, to }) => [from, to]).toSorted()).toEqual(
    spanning.flatMap((link) => [link, link.toReversed()]).toSorted(),
  );
});

test('every city is within a twentieth of the map of its true place', () => {
  const strays = CITIES.filter(
    (city) => Math.hypot(...PLACEMENTS[city].slice(0, 2)) > MAP.width / 20,
  );
  expect(strays).toEqual([]);
});

const bareMap = { nameOf: (city) => CITY[city].name, occupied: [] };

test('a bot’s tag finds a place beside any city that hides no name', () => {
  const names = CITIES.map((city) => labelBox(city, CITY[city].name));
  const hidesName = (city) =>
    placeTags([{ city, text: 'treat' }], bareMap).some((tag) =>
      names.some((name) => overlap(name, tag)),
    );
  expect(CITIES.filter(hidesName)).toEqual([]);
});

test('tags for one city keep clear of each other', () => {
  const [a, b, c] = placeTags(
    ['A', 'B', 'C'].map((text) => ({ city: 'lagos', text })),
    bareMap,
  );
  expect([overlap(a, b), overlap(a, c), overlap(b, c)]).toEqual([false, false, false]);
});

test('three tags hide no piece in their city or its neighbors', () => {
  function hidesPiece(city) {
    const occupied = [city, ...CITY[city].links];
    const tags = ['A 45%', 'B 44%', 'C 43%'].map((text) => ({ city, text }));
    return placeTags(tags, { ...bareMap, occupied }).some((tag) =>
      occupied.some((other) => overlap(tag, piecesBox(other))),
    );
  }
  expect(CITIES.filter(hidesPiece)).toEqual([]);
});
