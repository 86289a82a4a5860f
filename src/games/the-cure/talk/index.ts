import { z } from 'zod';
import { seatSchema as seat } from '../../core/schema';
import { colorSchema as color } from '../rules/inputs';
import { point, type TopicsFrom } from '../../core/talk';
import { EVENTS, REGIONS } from '../rules/vocabulary';
import { LUCK_LEVELS } from './wishes';

export * from './wishes';

const region = z.literal(REGIONS);
const event = z.enum(EVENTS);
const count = z.int().min(1).max(48);
const percent = z.int().min(0).max(100);

export const TOPICS = {
  wish: z.discriminatedUnion('type', [
    /** Be there with the asker. */
    point('meet', { region }),
    /** End a turn there. */
    point('go', { region }),
    /** Take a die off it, by any means. */
    point('treat', { region }),
    /** Return a die from the Center to the bag. */
    point('clear'),
    point('sample', { color }),
    /** Try for it. */
    point('cure', { color }),
    /** Give no sample of that color away. */
    point('keep', { color }),
    /** The same, as the one seat that gathers them. */
    point('collect', { color }),
    /** To the asker. */
    point('give', { color }),
    point('handOver', { color, other: seat, region }),
    /** From wherever they are: as the Researcher, or by Courier. */
    point('send', { color, other: seat }),
    point('buy', { event }),
    /** Do not buy it. */
    point('save', { event }),
    /** Move another's pawn, with a role's power or an event. */
    point('lift', { pawn: seat, region }),
    /** How far to push its luck in its next turn, or in the rest of one that is under way. */
    point('luck', { level: z.enum(LUCK_LEVELS) }),
  ]),
  deed: z.discriminatedUnion('type', [
    point('treated', { count }),
    point('sampled', { color, count }),
    point('gave', { color, other: seat }),
    point('moved', { region }),
    point('rerolled', { count }),
    point('cleared', { count }),
    point('bought', { event }),
    point('tried', { color }),
    point('rerolling'),
    point('stopped'),
  ]),
  reason: z.discriminatedUnion('type', [
    point('nearerCure', { color }),
    point('outbreakRisk', { region }),
    point('epidemicRisk', { percent }),
    point('bag'),
    point('center'),
    point('asked', { other: seat }),
    point('best'),
  ]),
  hope: z.discriminatedUnion('type', [
    point('meet', { other: seat, region, color }),
    point('cure', { color }),
    point('treat', { region }),
  ]),
  suggestion: z.discriminatedUnion('type', [point('give', { color })]),
  place: point('region', { region }),
};

export type CureTopics = TopicsFrom<typeof TOPICS>;
