import { areDistinct } from '../../core/lists';
import type * as core from '../../core/types';
import { refuse, unless, type Seat } from '../../core/types';
import type coreWords from '../../core/locales/en.json';
import type words from '../locales/en.json';
import type { City } from './board';
import type { Color } from './colors';
import { cubesIn, handSize, isWindow, mustAsk, needsStationMoved } from './queries';
import type { View } from './state';
import type { Card } from './vocabulary';

export type RefusalCode = core.RefusalCodeIn<typeof words.refusal & typeof coreWords.refusal>;
export type Why = core.Why<RefusalCode>;

/** Says what the game is waiting for instead. */
export function whyBusy({ step, waitingFor }: View): Why {
  if (step === 'actions') return null;
  return refuse(`waiting.${step}`, isWindow(step) ? undefined : { seat: waitingFor[0] });
}

export const whyNotActing = (view: View, seat: Seat): Why =>
  whyBusy(view) ?? unless(seat === view.current, 'notYourTurn', { seat: view.current });

export const whyNotBeforeDraw = (view: View): Why =>
  unless(view.progress === 'actions', 'onlyBeforeDraw');

export const whyNotTogether = (view: View, seat: Seat, other: Seat): Why =>
  unless(other !== seat, 'shareWithSelf') ??
  unless(view.players[other].city === view.players[seat].city, 'notTogether', { other });

/** Where the owner is asked, any unseen card may be named: a refusal would show what he holds. */
export function whyNotAskFor(view: View, seat: Seat, owner: Seat, card: City): Why {
  const player = view.players[owner];
  const hasUnseenCards = !view.rules.openHands && handSize(player) > player.told.length;
  const mayAsk = player.hand.includes(card) || (hasUnseenCards && mustAsk(view, seat, owner));
  return unless(mayAsk, 'otherLacksCard', { other: owner, card });
}

export const whyNotDiscarded = (view: View, card: Card): Why =>
  unless(view.playerDiscard.includes(card), 'notDiscarded', { card });

export const whyNoCubes = (view: View, city: City, color: Color): Why =>
  unless(cubesIn(view, city, color) > 0, 'noCubes', { city, color });

/** `cubes` has an entry for each cube. */
export function whyCubesMissing(view: View, cubes: { city: City; color: Color }[]): Why {
  for (const { city, color } of cubes) {
    const named = cubes.filter((cube) => cube.city === city && cube.color === color).length;
    const count = cubesIn(view, city, color);
    if (named > count)
      return whyNoCubes(view, city, color) ?? refuse('tooFewCubes', { city, color, count });
  }
  return null;
}

export function whyNotHeld(view: View, seat: Seat, cards: readonly Card[]): Why {
  const card = cards.find((wanted) => !view.players[seat].hand.includes(wanted));
  if (card) return refuse('cardNotHeld', { card });
  return unless(areDistinct(cards), 'cardTwice');
}

export const whyNotPaid = (view: View, seat: Seat, fare: City | undefined): Why =>
  whyNotHeld(view, seat, fare ? [fare] : []);

export const whySiteTaken = (view: View, city: City): Why =>
  unless(!view.stations.includes(city), 'stationExists', { city });

export const whyNoStation = (view: View, city: City): Why =>
  unless(view.stations.includes(city), 'noStation', { city });

/** `from` names the station to move, once all of them stand. */
export function whyNoStationToPlace(view: View, from: City | undefined): Why {
  if (!needsStationMoved(view)) return unless(!from, 'stationsLeft');
  return from ? whyNoStation(view, from) : refuse('nameStationToMove');
}
