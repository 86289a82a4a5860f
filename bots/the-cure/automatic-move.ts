import { COLORS, givesFreely, type TheCure } from '../../src/games/the-cure/rules';
import type { AutomaticMove } from '../types';
import { giftOutOfTurn } from './model/cards';
import { positionOf } from './model/from-view';

/** Hands samples to the current player out of turn, unless a person has asked that they be kept. */
export const automaticMove: AutomaticMove<TheCure> = (view, seat) => {
  const mayTry = view.step === 'actions' && view.progress === 'acting';
  if (!mayTry || !givesFreely(view.players[seat])) return null;
  const gift = giftOutOfTurn(positionOf(view));
  if (gift?.from !== seat) return null;
  const color = COLORS[gift.color];
  const isKept = view.talk.wishes.some(
    ({ to, wish }) => to === seat && wish.type === 'keep' && wish.color === color,
  );
  return isKept ? null : { name: 'giveSamples', color, to: view.current };
};
