import type { PlayView, Seat } from '../../../core';
import { isTravel, whyIllegal, type Move, type Pandemic, type View } from '../../rules';
import { isLastChance } from './way-out';

/** How often the game should stop for a player who holds an event. */
export const STOPS = ['always', 'default', 'never'] as const;
export const STOPS_KEY = 'pandemic.stops';
export type Stops = (typeof STOPS)[number];

/** Inside an epidemic, only the holder of an event that fits there is awaited. */
const isKeyWindow = ({ step, infectionsDone }: View): boolean =>
  step === 'intensify' || (step === 'infect' && infectionsDone === 0);

/** Whether the client should pass for `seat` without asking. */
export function passesUnasked(view: View, seat: Seat, stops: Stops): boolean {
  // The event that follows a cure can be played at no other time.
  if (view.step === 'afterCure') return false;
  if (stops === 'always' || whyIllegal(view, seat, { name: 'pass' })) return false;
  return (stops === 'never' || !isKeyWindow(view)) && !isLastChance(view, seat);
}

export const untoldCards = ({ hand, told }: View['players'][number]) =>
  hand.filter((card) => !told.includes(card));

/** Whether `seat` is asked to consent to the very journey that it asked this teammate for. */
function wasAskedFor({ request, talk }: PlayView<Pandemic>, seat: Seat): boolean {
  if (request?.owner !== seat || !isTravel(request.move)) return false;
  const destination = request.move.to;
  return talk.wishes.some(
    ({ from, to, wish }) =>
      from === seat &&
      to === request.seat &&
      'pawn' in wish &&
      wish.pawn === seat &&
      wish.city === destination,
  );
}

interface Settings {
  stops: Stops;
  /** Tells each card as it is drawn. */
  tells: boolean;
}

/** The move that the client should make for `seat` without asking. */
export function automaticMove(
  view: PlayView<Pandemic>,
  seat: Seat,
  { stops, tells }: Settings,
): Move | null {
  if (wasAskedFor(view, seat)) return { name: 'accept' };
  const cards = untoldCards(view.players[seat]);
  const tell = { name: 'tell', cards } as const;
  if (tells && cards.length > 0 && !view.result && !whyIllegal(view, seat, tell)) return tell;
  return passesUnasked(view, seat, stops) ? { name: 'pass' } : null;
}
