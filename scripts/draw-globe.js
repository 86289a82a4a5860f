// Projects Natural Earth's land for the home page: node scripts/draw-globe.js
import { readFileSync, writeFileSync } from 'node:fs';
import { geoGraticule, geoOrthographic, geoPath } from 'd3-geo';
import { feature } from 'topojson-client';

const RADIUS = 300;
const PLACES = {
  newYork: [-74, 41],
  miami: [-80, 26],
  bogota: [-74, 5],
  saoPaulo: [-47, -23],
  london: [0, 52],
  madrid: [-4, 40],
  moscow: [38, 56],
  istanbul: [29, 41],
  cairo: [31, 30],
  lagos: [3, 7],
  khartoum: [33, 15],
};
const JOURNEYS = [
  ['bogota', 'miami', 'newYork', 'london', 'moscow', 'istanbul', 'cairo', 'khartoum', 'lagos'],
  ['lagos', 'saoPaulo', 'bogota'],
  ['newYork', 'madrid', 'saoPaulo'],
  ['london', 'madrid', 'istanbul'],
];

const atlas = JSON.parse(readFileSync('node_modules/world-atlas/land-110m.json', 'utf8'));
const projection = geoOrthographic().rotate([20, -22, -6]).scale(RADIUS).translate([0, 0]);
const path = geoPath(projection).digits(0);
const smoothPath = geoPath(projection).digits(1);

const lines = {
  land: path(feature(atlas, atlas.objects.land)),
  graticule: smoothPath(geoGraticule().step([20, 20]).precision(5)()),
  routes: smoothPath({
    type: 'MultiLineString',
    coordinates: JOURNEYS.map((journey) => journey.map((place) => PLACES[place])),
  }),
};
const paths = Object.entries(lines).map(([id, d]) => `<path id="${id}" d="${d}"/>`);
writeFileSync(
  'src/client/home/globe.generated.svg',
  `<svg xmlns="http://www.w3.org/2000/svg">${paths.join('')}</svg>`,
);

const globe = {
  radius: RADIUS,
  places: Object.fromEntries(
    Object.entries(PLACES).map(([name, place]) => [name, projection(place).map(Math.round)]),
  ),
};
writeFileSync('src/client/home/globe.generated.json', JSON.stringify(globe));
