import { klona } from 'klona/json';
import { silentEffects, type Seat } from '../../../core';
import {
  apply,
  COLORS,
  cureBonus,
  cureChance,
  readyDice,
  samplesOf,
  usesOf,
  whyIllegal,
  type Color,
  type Move,
  type State,
  type View,
} from '../../rules';
import { offerFor, type Intent } from './intents';

/** A way toward a cure that ending the turn would pass up. */
export interface CurePlan {
  color: Color;
  /** The samples to take first. */
  collects: number;
  /** Who then rolls for the cure: the player now, or a teammate who is given the samples. */
  holder: Seat;
  chance: number;
  moves: Move[];
}

const MOST_PLANS = 3;

/** The moves that gather the most samples of `color` where `seat` stands, and the view after. */
function collect(view: View, seat: Seat, color: Color) {
  const after: State = { ...klona(view), secret: { eventDeck: [] } };
  const moves: Move[] = [];
  function attempt(intent: Intent): boolean {
    const { move } = offerFor(after, seat, [], intent);
    if (!move) return false;
    apply(after, seat, move, silentEffects());
    moves.push(move);
    return true;
  }
  const samplers = readyDice(view).filter((die) => usesOf(view.dice[die].face).includes('sample'));
  // All treats come first, since a sample would forfeit the rest of a die's treats.
  while (
    after.center[color] < samplers.length &&
    attempt({ name: 'treat', color, from: 'region' })
  );
  while (attempt({ name: 'sample', color }));
  return { after, moves };
}

function curePlansIn(view: View, seat: Seat, color: Color): CurePlan[] {
  const held = (holder: Seat, when = view) => samplesOf(when.players[holder], color);
  const chanceWith = (holder: Seat, count: number) =>
    cureChance(color, count, cureBonus(view.players[holder].role));
  const gathered = collect(view, seat, color);
  const starts = [
    { after: view, moves: [] },
    ...(held(seat, gathered.after) > held(seat) ? [gathered] : []),
  ];

  return starts.flatMap(({ after, moves }) => {
    const own = held(seat, after);
    return view.players.flatMap((_, holder) => {
      const isGift = holder !== seat;
      const last: Move = isGift
        ? { name: 'giveSamples', color, to: holder }
        : { name: 'findCure', color };
      const chance = chanceWith(holder, isGift ? own + held(holder) : own);
      const toBeat = isGift ? chanceWith(seat, own) : 0;
      if (chance <= toBeat || whyIllegal(after, seat, last)) return [];
      return [{ color, collects: own - held(seat), holder, chance, moves: [...moves, last] }];
    });
  });
}

/** The likeliest few, with a try of one's own before any gift. */
export const curePlansFor = (view: View, seat: Seat): CurePlan[] =>
  COLORS.filter((color) => !view.cured.includes(color))
    .flatMap((color) => curePlansIn(view, seat, color))
    .sort((a, b) => Number(b.holder === seat) - Number(a.holder === seat) || b.chance - a.chance)
    .slice(0, MOST_PLANS);
