import { Button, spotlit } from '../../../../ui';
import type { Seat } from '../../../core';
import { Pawn } from '../pieces';
import { useSeat } from '../context';
import styles from './Dock.module.css';

interface PawnPickerProps {
  label: string;
  pawns: Seat[];
  whyNot?: string | null;
}

export function PawnPicker({ label, pawns, whyNot }: PawnPickerProps) {
  const { t, pawn, nameOf, dispatch, pointer } = useSeat();
  return (
    <div className={styles.pawns} role="group" aria-label={label}>
      <span>{label}</span>
      {pawns.map((seat) => {
        const name = t('board.action.movePawn', { name: nameOf(seat) });
        return (
          <Button
            key={seat}
            size="sm"
            aria-label={name}
            tip={name}
            {...spotlit(pointer.pawn === seat)}
            whyNot={whyNot}
            selected={seat === pawn}
            onPress={() => dispatch({ type: 'pawn', pawn: seat })}
          >
            <Pawn seat={seat} size={20} />
            <bdi>{nameOf(seat)}</bdi>
          </Button>
        );
      })}
    </div>
  );
}
