import { Pawn } from '../pieces';
import { useBoard } from '../context';
import { pawnBox } from './geometry';
import styles from './map.module.css';

/** Pawns are drawn apart from the cities, so that a pawn glides from one to the next. */
export function Pawns() {
  const { scene, selection } = useBoard();
  return scene.players.map((player, seat) => {
    const company = scene.players.filter(({ city }) => city === player.city);
    const { x, y, width } = pawnBox(player.city, company.indexOf(player), company.length);
    return (
      <g
        key={seat}
        className={styles.pawn}
        style={{ translate: `${x}px ${y}px` }}
        data-pawn={seat}
        data-in={player.city}
      >
        <Pawn
          seat={seat}
          x={0}
          y={0}
          size={width}
          active={seat === (selection.pawn ?? scene.current) && company.length === 1}
        />
      </g>
    );
  });
}
