import type { Seat } from '../../../core';
import type { Wish } from '../../../core/talk';
import { sayPoint } from '../../../core/talk/words';
import type { City, Pandemic } from '../../rules';
import type { PandemicWords } from '../../words';

/** A task's words in the plan. One that takes two players names the other, and the place. */
export function labelOf(
  words: PandemicWords,
  wish: Wish<Pandemic>,
  { from, at }: { from: Seat; at: { city: City } | null },
): string {
  const parts = { other: from, ...wish, city: at?.city };
  const handOver = (key: string, card: City) => {
    const place = card === at?.city ? 'ownCity' : 'elsewhere';
    return words.say(key, { ...parts, context: at ? place : undefined });
  };
  switch (wish.type) {
    case 'meet':
      return words.say('board.task.meet', parts);
    case 'give':
    case 'handOver':
      return handOver('board.task.give', wish.card);
    case 'take':
    case 'takeOver':
      return handOver('board.task.take', wish.card);
    default:
      return sayPoint(words, 'wish', wish);
  }
}
