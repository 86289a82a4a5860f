// Projects Natural Earth's coastline and the 48 cities onto the Pandemic board.
// Run `node scripts/project-map.js` after changing this script, and commit what it writes.
import { readFileSync, writeFileSync } from 'node:fs';
import { geoGraticule, geoPath, geoProjection } from 'd3-geo';
import { feature } from 'topojson-client';

const OUTPUT = new URL('../src/games/pandemic/ui/map/world.generated.json', import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));

// Degrees to map units. Oceans and the far south give up room to where the cities crowd.
// prettier-ignore
const LONGITUDES = [
  [-180, -110], [-122, 66], [-98, 150], [-72, 258], [-38, 346], [-16, 378],
  [12, 492], [50, 636], [90, 786], [122, 892], [152, 964], [180, 1040],
];
// prettier-ignore
const LATITUDES = [
  [-90, 760], [-35, 482], [0, 348], [20, 256], [40, 150], [60, 34], [75, -70], [90, -170],
];

/** Interpolates linearly in a table of `[input, output]` rows. */
function interpolate(table, value) {
  const next = table.findIndex(([input], row) => row > 0 && input >= value);
  const [[x0, y0], [x1, y1]] = next === -1 ? table.slice(-2) : table.slice(next - 1);
  return y0 + ((value - x0) * (y1 - y0)) / (x1 - x0);
}

const degrees = (radians) => (radians * 180) / Math.PI;
const projection = geoProjection((longitude, latitude) => [
  interpolate(LONGITUDES, degrees(longitude)),
  -interpolate(LATITUDES, degrees(latitude)),
]).scale(1);
projection.translate([interpolate(LONGITUDES, 0), interpolate(LATITUDES, 0)]).clipExtent([
  [-110, -150],
  [1040, 610],
]);

const atlas = readJson('../node_modules/world-atlas/land-110m.json');
const cities = readJson('../src/games/pandemic/rules/cities.json');
const path = geoPath(projection).digits(1);

const world = {
  credit: 'Made with Natural Earth (public domain), by way of world-atlas.',
  land: path(feature(atlas, atlas.objects.land)),
  graticule: path(geoGraticule().step([15, 15]).precision(5)()),
  cities: Object.fromEntries(
    cities.map(({ id, lon, lat }) => [id, projection([lon, lat]).map(Math.round)]),
  ),
};
writeFileSync(OUTPUT, `${JSON.stringify(world)}\n`);
