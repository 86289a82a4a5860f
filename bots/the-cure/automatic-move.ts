import { COLORS, type TheCure } from '../../src/games/the-cure/rules';
import type { AutomaticMove } from '../types';
import { colorToLend } from './model/heuristics';
import { positionOf } from './model/position';

/** The Researcher hands her samples to the current player when that improves his try for a cure. */
export const automaticMove: AutomaticMove<TheCure> = (view, seat) => {
  const mayTry = view.step === 'actions' && view.progress === 'acting';
  if (!mayTry || view.players[seat].role !== 'researcher') return null;
  const color = COLORS[colorToLend(positionOf(view))];
  const isKept = view.talk.wishes.some(
    ({ to, wish }) => to === seat && wish.type === 'keep' && wish.color === color,
  );
  return color && !isKept ? { name: 'giveSamples', color, to: view.current } : null;
};
