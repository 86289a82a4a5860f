import { SeatToken } from '../../../ui';
import type { Seat } from '../../core';
import RoleSymbol from './art/RoleSymbol';
import { useBoard } from './context';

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
      label={labeled ? seats[seat].name : undefined}
    >
      <RoleSymbol role={scene.players[seat].role} />
    </SeatToken>
  );
}
