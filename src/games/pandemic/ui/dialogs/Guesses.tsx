import type { Seat } from '../../../core';
import { useSeat } from '../context';
import type { Guess } from '../logic/guesses';
import { CardButton, CardRow } from '../pieces';
import { Section } from './Sheet';

/** Those of `moves` that ask the seat `from`. */
export function Guesses({ moves, from }: { moves: Guess[]; from: Seat }) {
  const { t, nameOf, playOrWarn } = useSeat();
  const shown = moves.filter((move) => move.from === from);
  return (
    shown.length > 0 && (
      <Section title={t('board.share.guess', { name: nameOf(from) })}>
        <CardRow>
          {shown.map((move) => (
            <CardButton key={move.card} card={move.card} onPress={() => playOrWarn(move)} />
          ))}
        </CardRow>
      </Section>
    )
  );
}
