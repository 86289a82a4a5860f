import { ShieldCheck } from 'lucide-react';
import { CITY, type City, type Fact } from '../../rules';
import styles from './Effect.module.css';
import { linkPath, pointOf } from './geometry';
import { LegLine } from './Trail';

/** Where on the map a fact takes place. */
export function siteOf(fact: Fact): City | null {
  if (fact.type === 'moved') return fact.to;
  return 'city' in fact ? fact.city : null;
}

const RINGS: Partial<Record<Fact['type'], string[]>> = {
  infectionCard: [styles.closing],
  cubes: [styles.ripple],
  epidemic: [styles.wave, styles.wave, styles.wave],
  outbreak: [styles.blast, styles.blast],
  treated: [styles.relief],
  swept: [styles.relief],
  collected: [styles.relief],
  built: [styles.relief],
  infectionRemoved: [styles.relief],
};

/** The links along which a fact's disease travels. */
function spreadOf(fact: Fact): [City, City][] {
  if (fact.type === 'outbreak') return CITY[fact.city].links.map((to) => [fact.city, to]);
  return 'cause' in fact && fact.cause === 'outbreak' ? [[fact.from, fact.city]] : [];
}

/** A fact's animation, which plays once as it is mounted. */
export function Effect({ fact }: { fact: Fact }) {
  if (fact.type === 'moved') {
    return (
      <g className={styles.fading}>
        <LegLine {...fact} />
      </g>
    );
  }
  const city = siteOf(fact);
  if (!city) return null;
  const { x, y } = pointOf(city);
  return (
    <g
      className={styles.effect}
      data-color={'color' in fact ? fact.color : CITY[city].color}
      data-effect={fact.type}
    >
      {spreadOf(fact).map(([from, to]) => (
        <path key={to} d={linkPath(from, to)} pathLength={1} className={styles.spread} />
      ))}
      <g transform={`translate(${x} ${y})`}>
        {RINGS[fact.type]?.map((ring, index) => (
          <circle key={index} className={ring} style={{ animationDelay: `${index * 280}ms` }} />
        ))}
        {fact.type === 'blocked' && (
          <ShieldCheck x={-15} y={-15} size={30} className={styles.shield} />
        )}
      </g>
    </g>
  );
}
