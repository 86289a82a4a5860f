import { z } from 'zod';
import { seatSchema as seat } from '../../core/schema';
import { colorSchema as color } from '../rules/colors';
import { point, type TopicsFrom } from '../../core/talk';
import { cardSchema, citySchema as city, eventSchema } from '../rules/inputs';
import { MOST_ACTIONS } from '../rules/vocabulary';
import { suggestionSchema, TARGETS } from './suggestions';

export * from './parts';
export { suggestionOf, targetsOf } from './suggestions';

const count = z.int().min(0).max(99);
/** The fact held just before the deed. Otherwise it holds as it is said. */
const was = z.boolean().optional();
const cubes = { city, count, was };
/** `orMore`: the hand also has untold cards. */
const hand = { other: seat.optional(), color, count, orMore: z.boolean().optional() };
const event = { card: eventSchema, ...TARGETS };

export const TOPICS = {
  wish: z.discriminatedUnion('type', [
    /** Be there with the asker. */
    point('meet', { city }),
    /** End a turn there. */
    point('go', { city }),
    point('treat', { city }),
    point('build', { city }),
    point('cure', { color }),
    /** Spend no card of that color, except on its cure. */
    point('keep', { color }),
    /** The same, as the one seat that gathers them. */
    point('collect', { color }),
    /** To the asker, and from the asker. */
    point('give', { card: city }),
    point('take', { card: city }),
    point('handOver', { card: city, other: seat, city }),
    point('takeOver', { card: city, other: seat, city }),
    /** Neither spend nor discard it. */
    point('save', { card: cardSchema }),
    /** As soon as the rules allow. The holder chooses what is left out. */
    point('play', event),
    /** Move another's pawn, with a role's power. */
    point('lift', { pawn: seat, city }),
  ]),
  deed: z.discriminatedUnion('type', [
    point('cured', { color }),
    point('gave', { card: city, other: seat }),
    point('took', { card: city, other: seat }),
    point('treated', { cards: z.array(city).min(1).max(MOST_ACTIONS) }),
    point('built', { city }),
    point('retrieved', { card: eventSchema }),
    point('recovered', { card: city }),
    point('collected', { city }),
    point('played', event),
    point('eradicated', { color }),
    /** It paid for the flight with `card`. */
    point('flew', { card: city, city }),
    point('discarded', { card: cardSchema }),
    point('moved', { city }),
    point('escorted', { pawn: seat, city }),
    point('waited', { city }),
  ]),
  // Each is a fact that the table can check. `other` is the speaker if it is left out.
  reason: z.discriminatedUnion('type', [
    /** A round's infection cards may reach down to the city's. */
    point('drawable', cubes),
    /** Its card is among the discards, with an epidemic under way or to come. */
    point('returning', cubes),
    point('cubes', cubes),
    /** In the supply, and of a cured disease on the board. */
    point('fewCubes', { color, count, was }),
    point('lastCubes', { color, count, was }),
    point('cures', { count }),
    point('gone', { color }),
    point('holds', hand),
    point('wouldHold', { ...hand, card: city }),
    point('canCure', { other: seat.optional(), color }),
    /** The nearest station was so many drives away. */
    point('remote', { city, count }),
    point('handLimit'),
    /** The deed is the very thing that was asked for, or serves a promise or the plan. */
    point('asked', { other: seat }),
    point('promise', { other: seat }),
    point('plan'),
    point('best'),
    // No bot says these, but stored games hold them.
    point('cure'),
    point('nearerCure', { color }),
    point('handOver', { card: city, other: seat }),
    point('outbreakRisk', { city }),
    point('supply', { color }),
    point('reach'),
  ]),
  suggestion: suggestionSchema,
  place: point('city', { city }),
};

export type PandemicTopics = TopicsFrom<typeof TOPICS>;
