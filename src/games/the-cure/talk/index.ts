import { z } from 'zod';
import { seatSchema as seat } from '../../core/schema';
import { colorSchema as color } from '../rules/inputs';
import { point, type TopicsFrom } from '../../core/talk';
import { EVENTS, REGIONS } from '../rules/vocabulary';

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
    point('treat', { region }),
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
    point('buy', { event }),
    /** Do not buy it. */
    point('save', { event }),
    /** Move another's pawn, with a role's power or an event. */
    point('lift', { pawn: seat, region }),
    /** How far to push its luck in its next turn. */
    point('luck', { level: z.enum(['noRerolls', 'noEpidemic', 'bold']) }),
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
