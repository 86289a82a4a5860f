import { Button, isMove, spotlit } from '../../../../ui';
import type { Move } from '../../rules';
import { useSeat } from '../context';

/** A dialog's main button, which Enter presses. */
export function ConfirmButton({ move, children }: { move: Move; children: string }) {
  const { playOrWarn, whyNot, spotlight } = useSeat();
  return (
    <Button
      variant="primary"
      autoFocus
      {...spotlit(isMove(move, spotlight))}
      whyNot={whyNot(move)}
      onPress={() => playOrWarn(move)}
    >
      {children}
    </Button>
  );
}
