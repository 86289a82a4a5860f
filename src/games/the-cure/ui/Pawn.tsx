import { SeatToken } from '../../../ui';
import { pointable } from '../../../ui/team';
import type { Seat } from '../../core';
import RoleSymbol from './art/RoleSymbol';
import { useBoard } from './context';
import { seatSubject } from './team/subjects';

export function Pawn({
  seat,
  size = 28,
  labeled,
}: {
  seat: Seat;
  size?: number;
  labeled?: boolean;
}) {
  const { scene, seats } = useBoard();
  return (
    <SeatToken
      seat={seat}
      size={size}
      active={labeled && seat === scene.current}
      {...(labeled && pointable(seatSubject(seat)))}
      label={labeled ? seats[seat].name : undefined}
    >
      <RoleSymbol role={scene.players[seat].role} />
    </SeatToken>
  );
}
