import { Button, isMove, spotlit } from '../../../../ui';
import type { Move } from '../../rules';
import { useSeat } from '../table';

/** A dialog's main button, which Enter presses. */
export function ConfirmButton({ move, children }: { move: Move; children: string }) {
  const { send, whyNot, wanted } = useSeat();
  return (
    <Button
      variant="primary"
      autoFocus
      {...spotlit(isMove(move, wanted))}
      whyNot={whyNot(move)}
      onPress={() => send(move)}
    >
      {children}
    </Button>
  );
}
