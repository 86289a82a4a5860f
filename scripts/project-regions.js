// Projects Natural Earth's coastline once for each region of The Cure's board.
// Run `node scripts/project-regions.js` after changing this script, and commit what it writes.
import { readFileSync, writeFileSync } from 'node:fs';
import { geoAzimuthalEqualArea, geoGraticule, geoPath } from 'd3-geo';
import { feature } from 'topojson-client';

const OUTPUT = new URL('../src/games/the-cure/ui/art/coasts.generated.json', import.meta.url);
const ATLAS = new URL('../node_modules/world-atlas/land-110m.json', import.meta.url);
const [WIDTH, HEIGHT] = [400, 260];

// Longitude and latitude of each region's middle, and the scale at which it fits.
const VIEWS = {
  1: [-98, 44, 200],
  2: [14, 52, 340],
  3: [116, 36, 270],
  4: [114, -6, 150],
  5: [18, 2, 165],
  6: [-60, -21, 175],
};

const atlas = JSON.parse(readFileSync(ATLAS, 'utf8'));
const land = feature(atlas, atlas.objects.land);

function project([longitude, latitude, scale]) {
  const projection = geoAzimuthalEqualArea()
    .rotate([-longitude, -latitude])
    .scale(scale)
    .clipAngle(100)
    // The dice lie on the left, so the land keeps to the right.
    .translate([WIDTH * 0.68, HEIGHT / 2])
    .clipExtent([
      [-2, -2],
      [WIDTH + 2, HEIGHT + 2],
    ]);
  const path = geoPath(projection).digits(1);
  return { land: path(land), graticule: path(geoGraticule().step([20, 20]).precision(10)()) };
}

const coasts = {
  credit: 'Made with Natural Earth (public domain), by way of world-atlas.',
  viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
  regions: Object.fromEntries(Object.entries(VIEWS).map(([id, view]) => [id, project(view)])),
};
writeFileSync(OUTPUT, `${JSON.stringify(coasts)}\n`);
