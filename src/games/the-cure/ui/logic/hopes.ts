import { keepHopes } from '../../../../ui/team/hopes';
import type { PlayView, Seat, Talk } from '../../../core';
import { total, type Fact, type Place, type TheCure, type View } from '../../rules';

type Hope = TheCure['topics']['hope'];

/** Whether `seat` can still hope for this, given the `news` since its last turn. */
function stillHopes(view: View, seat: Seat, hope: Hope, news: readonly Fact[]): boolean {
  if (view.result || seat === view.current) return false;
  if (hope.type === 'treat') return total(view.regions[hope.region]) > 0;
  if (view.cured.includes(hope.color)) return false;
  const gifts = news.flatMap((fact) =>
    fact.type === 'gave' && fact.color === hope.color ? [fact] : [],
  );
  // A gift has either fulfilled a meeting, or taken away the samples that the hope was for.
  return !gifts.some(
    (gift) => gift.seat === seat || (hope.type === 'meet' && gift.seat === hope.other),
  );
}

function sinceTurnOf(seat: Seat, facts: readonly Fact[]): readonly Fact[] {
  const start = facts.findLastIndex((fact) => fact.type === 'turn' && fact.seat === seat);
  const end = facts.findIndex((fact, index) => index > start && fact.type === 'turn');
  return end === -1 ? [] : facts.slice(end);
}

/** The talk without the hopes that have come true, can no longer, or whose owner is up again. */
export function currentTalk(view: PlayView<TheCure>, facts: readonly Fact[]): Talk<TheCure> {
  const stands = (hope: Hope, seat: Seat) => stillHopes(view, seat, hope, sinceTurnOf(seat, facts));
  return keepHopes(view.talk, stands);
}

/** What each teammate hopes to do next, and where. */
export const hopesOf = ({ talk }: PlayView<TheCure>) =>
  talk.remarks.flatMap(({ seat, remark }) => {
    if (remark.kind !== 'explain' || !remark.hope) return [];
    const { hope } = remark;
    const place: Place = 'region' in hope ? hope.region : 'center';
    return [{ seat, hope, place }];
  });
