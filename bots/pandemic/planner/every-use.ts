import type { ErrandSink } from '../content/types';
import type { CardMove } from '../model/card-moves';
import { withInputs } from '../model/errand';
import type { InputCodec } from '../model/inputs';
import { NONE, type Position } from '../model/layout';
import { isOffLimits } from '../model/position';

// A move with fewer than three inputs runs the loop of each missing one once, with `NONE`.
const firstValue = (codec?: InputCodec) => (codec ? 0 : NONE);
const endValue = (position: Position, codec?: InputCodec) => codec?.count(position) ?? 0;

const isOpen = (position: Position, codec: InputCodec | undefined, value: number) =>
  !codec?.isSeat || !isOffLimits(position, value);

/** Lists a card's move with every combination of inputs that its bot allows. */
export function listEveryUse(position: Position, move: CardMove, list: ErrandSink): void {
  const { use, bot } = move;
  const [a, b, c] = move.codecs;
  for (let first = firstValue(a); first < endValue(position, a); first++) {
    if (!isOpen(position, a, first)) continue;
    for (let second = firstValue(b); second < endValue(position, b); second++) {
      if (!isOpen(position, b, second)) continue;
      for (let third = firstValue(c); third < endValue(position, c); third++) {
        if (isOpen(position, c, third) && (bot.allows?.(position, first, second, third) ?? true)) {
          list.add(use | withInputs(first, second, third));
        }
      }
    }
  }
}
