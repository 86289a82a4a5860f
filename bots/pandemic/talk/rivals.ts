// The best plan that lacks a deed.
import type { Seat } from '../../../src/games/core';
import { COLORS } from '../../../src/games/pandemic/rules';
import { compareWithout, type Comparison } from '../../team/without';
import { numberOf, SUIT } from '../model/cards';
import { At, type Position } from '../model/layout';
import { countOf, hasStation, holds, isCured, isEradicated } from '../model/position';
import type { Decided, Question } from '../policy/decide';
import type { Deed } from './deeds';
import { inputsOfEvent, passes } from './steps';

/** Whether a plan from `start` does the deed. */
function doing(start: Position, seat: Seat, deed: Deed): (after: Position) => boolean {
  switch (deed.type) {
    case 'cured':
      return (after) => isCured(after, COLORS.indexOf(deed.color));
    case 'eradicated':
      return (after) => isEradicated(after, COLORS.indexOf(deed.color));
    case 'treated': {
      const at = At.Cubes + numberOf(deed.cards[0]);
      return (after) => after[at] < start[at];
    }
    case 'built':
      return (after) => hasStation(after, numberOf(deed.city));
    case 'escorted':
      return (after) => after[At.Pawn + deed.pawn] !== start[At.Pawn + deed.pawn];
    case 'played':
      return (after) => inputsOfEvent(after, numberOf(deed.card)) !== null;
    case 'gave':
    case 'took':
      return (after) => passes(after, numberOf(deed.card));
    case 'flew':
    case 'discarded': {
      // For a cure, one card of a color is as good as another.
      const suit = SUIT[numberOf(deed.card)];
      const held = countOf(start, seat, suit);
      if (deed.type === 'discarded') return (after) => countOf(after, seat, suit) < held;
      return (after) => !holds(after, seat, numberOf(deed.card));
    }
    default:
      return () => false;
  }
}

export function rivalOf(
  question: Question,
  decided: Decided,
  deed: Deed,
): Comparison<Position> | null {
  const { decision, choices, isTurn } = decided;
  const hasDeed = doing(decision, question.seat, deed);
  if (isTurn) return compareWithout(question, decision, choices, hasDeed);
  const [chosen, ...others] = choices;
  const rival = others.find(({ after }) => !hasDeed(after));
  if (!rival) return null;
  if (chosen.chance !== null)
    return { without: rival.after, chance: chosen.chance, runnerUp: rival.chance! };
  const { chance, rivalChance } = question.adviser.compare(
    chosen.after,
    [rival.after],
    question.thinking,
  );
  return { without: rival.after, chance, runnerUp: rivalChance };
}
