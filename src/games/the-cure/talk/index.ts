import { z } from 'zod';
import { seatSchema as seat } from '../../core/schema';
import { colorSchema as color } from '../rules/inputs';
import { point, type TopicsFrom } from '../../core/talk';
import { EVENTS, REGIONS } from '../rules/vocabulary';

const region = z.literal(REGIONS);
const count = z.int().min(1).max(48);
const percent = z.int().min(0).max(100);

export const TOPICS = {
  wish: z.discriminatedUnion('type', [
    point('meet', { region }),
    point('treat', { region }),
    point('keep', { color }),
    point('give', { color }),
  ]),
  deed: z.discriminatedUnion('type', [
    point('treated', { count }),
    point('sampled', { color, count }),
    point('gave', { color, other: seat }),
    point('moved', { region }),
    point('rerolled', { count }),
    point('cleared', { count }),
    point('bought', { event: z.enum(EVENTS) }),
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
};

export type CureTopics = TopicsFrom<typeof TOPICS>;
