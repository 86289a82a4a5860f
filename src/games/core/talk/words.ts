import type { Translator, Words } from '../words';
import type { Assignment, Deed, RemarkOf, Topics } from './remarks';
import type { Ending, Said } from './state';

export const sayPoint = (words: Words, topic: keyof Topics, point: { type: string }): string =>
  words.say(`talk.${topic}.${point.type}`, point);

/** A share of games won, as whole percentage points. */
export const inPoints = (share: number): number => Math.round(100 * share);

export const sayDeeds = ({ t }: Translator, words: Words, deeds: Deed[]): string =>
  t('list', { items: deeds.map((deed) => sayPoint(words, 'deed', deed)) });

/** As "Beacon: treat Lima". */
export const sayAssignment = ({ t, nameOf }: Translator, words: Words, { to, wish }: Assignment) =>
  t('remark.assignment', { name: nameOf(to), wish: sayPoint(words, 'wish', wish) });

/** With `showsChances` off, no sentence tells a cost or a gain. */
interface Speaking {
  translator: Translator;
  words: Words;
  showsChances: boolean;
}

function answerSentences(
  { translator, words, showsChances }: Speaking,
  answer: RemarkOf<'answer'>,
) {
  const { t, nameOf } = translator;
  const { verdict, cost, turns } = answer;
  const wish = sayPoint(words, 'wish', answer.wish);
  // A person's yes has no `turns`, and names no cost.
  const isWeighed = verdict === 'tooCostly' || turns !== undefined;
  return [
    t(`remark.${verdict}`, { name: nameOf(answer.to), wish }),
    turns && t('remark.turns', { count: turns }),
    isWeighed && showsChances && t('remark.cost', { count: inPoints(cost) }),
  ];
}

function endingSentences({ translator, words, showsChances }: Speaking, ending: Ending) {
  const { t } = translator;
  const { cause, cost = 0, reason } = ending;
  const task = sayAssignment(translator, words, ending.task);
  if (cause === 'done') return [t('remark.done', { task })];
  const why = reason
    ? t('remark.cause.reason', { reason: sayPoint(words, 'reason', reason) })
    : t(`remark.cause.${cause}`);
  return [
    t('remark.off', { task }),
    why,
    inPoints(cost) > 0 && showsChances && t('remark.gain', { count: inPoints(cost) }),
  ];
}

function sentencesOf(speaking: Speaking, remark: Said['remark']): unknown[] {
  const { translator, words, showsChances } = speaking;
  const { t, nameOf } = translator;
  const name = 'to' in remark ? nameOf(remark.to) : '';
  const gain = (share: number) => showsChances && t('remark.gain', { count: inPoints(share) });
  switch (remark.kind) {
    case 'ask': {
      const wish = sayPoint(words, 'wish', remark.wish!);
      return [t(remark.firm ? 'remark.insist' : 'remark.ask', { name, wish })];
    }
    case 'answer':
      return answerSentences(speaking, remark);
    case 'ended':
      return endingSentences(speaking, remark);
    case 'delay':
      return [t('remark.delay', { name, wish: sayPoint(words, 'wish', remark.wish) })];
    case 'inquire':
      return [t('remark.inquire', { name })];
    case 'intend': {
      const items = remark.wishes.map((wish) => sayPoint(words, 'wish', wish));
      const wishes = t('list', { items });
      return [t(items.length > 0 ? 'remark.intend' : 'remark.undecided', { name, wishes })];
    }
    case 'plan': {
      const tasks = remark.add.map((assignment) => sayAssignment(translator, words, assignment));
      return [t('remark.plan', { tasks: tasks.join('; ') })];
    }
    case 'explain': {
      const reason = sayPoint(words, 'reason', remark.reason);
      return [t('remark.explain', { deeds: sayDeeds(translator, words, remark.deeds), reason })];
    }
    case 'justify': {
      const reason = sayPoint(words, 'reason', remark.reason);
      return [t('remark.justify', { reason }), inPoints(remark.gain) > 0 && gain(remark.gain)];
    }
    case 'suggest': {
      const suggestion = sayPoint(words, 'suggestion', remark.suggestion);
      return [t('remark.suggest', { name, suggestion }), gain(remark.gain)];
    }
    case 'ping':
      return [t('remark.ping', { place: sayPoint(words, 'place', remark.at) })];
  }
}

/** A remark in a sentence or three, in the first person. */
export const sayRemark = (
  translator: Translator,
  words: Words,
  remark: Said['remark'],
  { showsChances = true } = {},
): string => sentencesOf({ translator, words, showsChances }, remark).filter(Boolean).join(' ');
