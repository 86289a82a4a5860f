import { areDistinct } from '../../core/lists';
import type * as core from '../../core/types';
import { refuse, unless, type Seat } from '../../core/types';
import type coreWords from '../../core/locales/en.json';
import type words from '../locales/en.json';
import type { City } from './board';
import { isWindow, needsStationMoved } from './queries';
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
