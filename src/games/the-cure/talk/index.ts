import { z } from 'zod';
import { seatSchema as seat } from '../../core/schema';
import { colorSchema as color } from '../rules/inputs';
import { point, type TopicsFrom } from '../../core/talk';
import { EVENTS, REGIONS, USES } from '../rules/vocabulary';
import { LUCK_LEVELS } from './wishes';

export * from './wishes';

const region = z.literal(REGIONS);
const event = z.enum(EVENTS);
const count = z.int().min(1).max(48);
const percent = z.int().min(0).max(100);
const compared = { count: z.int().min(0).max(48), without: z.int().min(0).max(48) };

export const TOPICS = {
  wish: z.discriminatedUnion('type', [
    /** Be there with the asker, in the asker's turn. */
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
    /** The same, as the one seat that gathers them: it takes that color before any other. */
    point('collect', { color }),
    /** To the asker. */
    point('give', { color }),
    point('handOver', { color, other: seat, region }),
    /** From wherever they are, with a role's power or an event. */
    point('send', { color, other: seat }),
    point('buy', { event }),
    /** Leave it on offer. */
    point('save', { event }),
    /** Move another's pawn, with a role's power or an event. */
    point('lift', { pawn: seat, region }),
    point('reroll'),
    /** How far to push its luck in its next turn, or in the rest of one that is under way. */
    point('luck', { level: z.enum(LUCK_LEVELS) }),
  ]),
  deed: z.discriminatedUnion('type', [
    point('treatedIn', { region, count }),
    point('sampled', { color, count }),
    point('cleared', { count }),
    point('gave', { color, other: seat }),
    point('fetched', { color, other: seat }),
    point('moved', { region }),
    point('lifted', { pawn: seat, region }),
    point('bought', { event }),
    point('tried', { color }),
    point('rerolling'),
    /** Rerolled a die that could set off an epidemic, or end the game. */
    point('risked'),
    /** Ended its actions with a die that it could have rerolled. */
    point('stopped'),
    // Only saved games hold these two.
    point('treated', { count }),
    point('rerolled', { count }),
  ]),
  // A figure is that of the game as the remark is made. `without` is the same figure under the
  // best plan that lacks the deed.
  reason: z.discriminatedUnion('type', [
    /** For the rest of this turn. */
    point('outbreakOdds', { region, percent, without: percent }),
    /** Of one roll, by the seat that is best placed. */
    point('cureOdds', { color, percent, without: percent }),
    /** The most samples of that color in one hand. */
    point('pooled', { color, ...compared }),
    point('teamSamples', { color, ...compared }),
    point('centerLeft', compared),
    point('mapLeft', compared),
    point('bagLeft', compared),
    /** Dice of the next draw that will not be rolled. */
    point('spared', { count }),
    point('beside', { pawn: seat, color, count }),
    point('together', { pawn: seat, other: seat, color }),
    /** Of the samples that `other` has just been given. */
    point('triesSooner', { other: seat, percent }),
    point('addsSooner', { other: seat }),
    point('holdsMore', { other: seat, color }),
    // These are of the moment before the deed.
    point('tryOdds', { percent }),
    point('secondChance', { percent }),
    point('biohazard', { space: count }),
    point('lostDie'),
    point('epidemicRisk', { percent }),
    point('lossRisk', { percent }),
    point('hopedFor', { use: z.enum(USES), percent }),
    point('asked', { other: seat }),
    point('planned'),
    point('best'),
    /** The best plan that keeps to the tasks does it. */
    point('agreed'),
    /** The plan came first, but a closer look at this deed does not bear it out. */
    point('firstLook'),
    // Only saved games hold these.
    point('nearerCure', { color }),
    point('outbreakRisk', { region }),
    point('bag'),
    point('center'),
  ]),
  suggestion: z.discriminatedUnion('type', [
    /** To the speaker. */
    point('give', { color }),
    /** The speaker's pawn, with a kept helicopter. */
    point('lift', { region }),
    /** A bot has kept a helicopter. */
    point('askLift', { region }),
  ]),
  place: point('region', { region }),
};

export type CureTopics = TopicsFrom<typeof TOPICS>;
