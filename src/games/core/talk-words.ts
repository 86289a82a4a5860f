import type { Remark, Topics } from './talk';
import type { Translator, Words } from './words';

export const sayPoint = (words: Words, topic: keyof Topics, point: { type: string }): string =>
  words.say(`talk.${topic}.${point.type}`, point);

/** A share of games won, as whole percentage points. */
const inPoints = (share: number) => Math.round(100 * share);

/** A remark as one sentence, in the first person. */
export function sayRemark({ t, nameOf }: Translator, words: Words, remark: Remark): string {
  if (remark.kind === 'explain') {
    const items = remark.deeds.map((deed) => sayPoint(words, 'deed', deed));
    const reason = sayPoint(words, 'reason', remark.reason);
    return t('remark.explain', { deeds: t('list', { items }), reason });
  }
  const name = nameOf(remark.to);
  if (remark.kind === 'suggest') {
    const suggestion = sayPoint(words, 'suggestion', remark.suggestion);
    return t('remark.suggest', { name, suggestion, count: inPoints(remark.gain) });
  }
  const wish = remark.wish && sayPoint(words, 'wish', remark.wish);
  if (remark.kind === 'ask') return t('remark.ask', { name, wish });
  return t(`remark.${remark.verdict}`, { name, wish, count: inPoints(remark.cost) });
}
