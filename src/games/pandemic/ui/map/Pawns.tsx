import type { MouseEvent } from 'react';
import { pointable } from '../../../../ui/team';
import type { Seat } from '../../../core';
import { Pawn } from '../pieces';
import { useBoard } from '../context';
import { seatSubject } from '../team/subjects';
import { useCityTarget } from '../useCityTarget';
import { pawnBox } from './geometry';
import styles from './map.module.css';

function StandingPawn({ seat }: { seat: Seat }) {
  const { scene, viewer, selection, offers, team } = useBoard();
  const player = scene.players[seat];
  const company = scene.players.filter(({ city }) => city === player.city);
  const { x, y, width } = pawnBox(player.city, company.indexOf(player), company.length);
  const { pointer } = useCityTarget(player.city);

  // A click that may be meant as a move is the city's.
  function onClick(event: MouseEvent) {
    if (offers.has(player.city) || selection.tool.kind !== 'travel') pointer.onClick(event);
    else team.open(seatSubject(seat));
  }
  const isAskable = team.canSpeak && seat !== viewer;

  return (
    <g
      className={styles.pawn}
      style={{ translate: `${x}px ${y}px` }}
      data-pawn={seat}
      data-in={player.city}
      {...(isAskable && {
        ...pointable(seatSubject(seat)),
        ...pointer,
        onClick,
        'data-tappable': true,
      })}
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
}

/** Pawns are drawn apart from the cities, so that a pawn glides from one to the next. */
export function Pawns() {
  const { scene } = useBoard();
  return scene.players.map((_, seat) => <StandingPawn key={seat} seat={seat} />);
}
