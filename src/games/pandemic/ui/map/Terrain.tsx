import { memo } from 'react';
import { CITIES, CITY, COLORS, CUBES_PER_CITY, cubesIn, zoneOf } from '../../rules';
import { useBoard } from '../context';
import { crossesPacific, gateBox, GATES, linkPath, LINKS, pointOf, type Gate } from './geometry';
import styles from './map.module.css';
import { useCityTarget } from '../useCityTarget';
import world from './world.generated.json';

const pathOfLinks = (pacific: boolean) =>
  LINKS.filter((link) => crossesPacific(...link) === pacific)
    .map((link) => linkPath(...link))
    .join('');

export const Terrain = memo(function Terrain() {
  return (
    <g aria-hidden>
      <defs>
        {COLORS.map((color) => (
          <radialGradient
            key={color}
            id={`heat-${color}`}
            data-color={color}
            className={styles.heat}
          >
            <stop offset="0" stopOpacity={0.5} />
            <stop offset="0.55" stopOpacity={0.2} />
            <stop offset="1" stopOpacity={0} />
          </radialGradient>
        ))}
      </defs>
      <path d={world.graticule} className={styles.graticule} />
      <path d={world.land} className={styles.coastGlow} />
      <path d={world.land} className={styles.land} />
      <path d={pathOfLinks(false)} className={styles.links} />
      <path d={pathOfLinks(true)} className={styles.pacific} />
    </g>
  );
});

const HEAT_RADIUS = [0, 20, 30, 46];

/** A glow under each infected city, so that trouble shows from across the room. */
export function Heat() {
  const { scene } = useBoard();
  return CITIES.flatMap((city) =>
    COLORS.map((color) => {
      const count = Math.min(cubesIn(scene, city, color), CUBES_PER_CITY);
      const { x, y } = pointOf(city);
      return (
        count > 0 && (
          <circle
            key={city + color}
            cx={x}
            cy={y}
            r={HEAT_RADIUS[count]}
            fill={`url(#heat-${color})`}
            className={styles.glow}
          />
        )
      );
    }),
  );
}

/** The cities that each pawn keeps free of new cubes. */
export function Zones() {
  const { scene } = useBoard();
  return scene.players.map(({ city: post }, seat) => {
    const zone = zoneOf(scene, seat);
    const links = CITY[post].links.filter((city) => zone.includes(city));
    return (
      zone.length > 0 && (
        <g key={seat} data-seat={seat} className={styles.zone} data-testid="quarantine-zone">
          <path d={links.map((city) => linkPath(post, city)).join('')} />
          {zone.map((city) => (
            <circle key={city} cx={pointOf(city).x} cy={pointOf(city).y} r={14} />
          ))}
        </g>
      )
    );
  });
}

function GateSign({ gate }: { gate: Gate }) {
  const { words } = useBoard();
  const { pointer } = useCityTarget(gate.to);
  const name = words.card(gate.to);
  const { x, y, width, height } = gateBox(gate, name);
  const outward = gate.side === 'west' ? -1 : 1;
  return (
    <g transform={`translate(${x} ${y})`} className={styles.gate} aria-hidden {...pointer}>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={height / 2} />
      <path d={`M${outward * (width / 2 - 10)} -3.5l${outward * 3.5} 3.5l${-outward * 3.5} 3.5`} />
      <text x={-outward * 4}>{name}</text>
    </g>
  );
}

export function Gates() {
  return GATES.map((gate) => <GateSign key={gate.from + gate.to} gate={gate} />);
}
