import type { Seat } from '../../../core';
import type { Move } from '../../rules';
import { legsOf, type Leg } from '../logic/legs';
import { useBoard } from '../context';
import { flightPath, linkPath, pointOf } from './geometry';
import styles from './map.module.css';

export function LegLine({ pawn, from, to, by }: Leg) {
  const { x, y } = pointOf(to);
  return (
    <g data-seat={pawn} className={styles.leg} data-flight={by !== 'drive' || undefined}>
      <path d={by === 'drive' ? linkPath(from, to) : flightPath(from, to)} />
      <circle cx={x} cy={y} r={11} />
    </g>
  );
}

/** Where `moves` would take the pawns. */
export function Trail({ seat, moves }: { seat: Seat; moves: Move[] }) {
  const { view } = useBoard();
  return legsOf(view, seat, moves).map((leg, index) => <LegLine key={index} {...leg} />);
}
