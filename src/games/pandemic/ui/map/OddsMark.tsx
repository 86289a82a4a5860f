import { percent } from '../../../../ui/team/chance';
import type { City } from '../../rules';
import type { CityOdds } from '../logic/odds';
import { Sign } from '../symbols';
import { labelOffset } from './geometry';
import styles from './odds.module.css';

/** An epidemic gives nearly every city some chance. Marks for all would hide those that matter. */
const WORTH_A_MARK = { infected: 0.01, outbreak: 0.02 };

/** Takes the place of a city's marker, so that it hides no name and no piece. */
export function OddsMark({ city, infected, outbreak }: CityOdds & { city: City }) {
  if (infected < WORTH_A_MARK.infected) return null;
  return (
    <g className={styles.mark} data-odds={city} data-likely={infected >= 0.2 || undefined}>
      <circle r={9.5} className={styles.disc} />
      <circle r={9.5} pathLength={1} strokeDasharray={`${infected} 1`} className={styles.dial} />
      <text fontSize={infected === 1 ? 9 : 11.5}>{percent(infected)}</text>
      {outbreak >= WORTH_A_MARK.outbreak && (
        <g transform={`translate(0 ${-0.85 * labelOffset(city)})`} className={styles.outbreak}>
          <rect x={-16} y={-6.5} width={32} height={13} rx={4} />
          <g transform="translate(-14.5 -5)">
            <Sign name="outbreak" size={10} />
          </g>
          <text x={5.5}>{percent(outbreak)}</text>
        </g>
      )}
    </g>
  );
}
