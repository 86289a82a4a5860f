import { areDistinct, sameItems } from '../../core/lists';
import { refuse, unless, type Refusal, type Seat, type Why } from '../../core/types';
import { CITY, type City } from './board';
import {
  cardPlayedBy,
  isAction,
  isEventMove,
  type Action,
  type EventMove,
  type Move,
  type MoveNamed,
  type TravelMove,
} from './moves';
import {
  cardsToCure,
  consentNeededFrom,
  cubesIn,
  fareFor,
  handSize,
  holdsEvent,
  isInEpidemic,
  isWindow,
  mayMoveOthers,
  mayStore,
  pawnMovedBy,
  seatAffectedBy,
  stationFare,
} from './queries';
import type { View } from './state';
import { EVENTS, HAND_LIMIT, STATION_LIMIT, type Card, type EventCard } from './vocabulary';

const whyBusy = (view: View): Refusal =>
  refuse(`waiting.${view.step}`, isWindow(view.step) ? undefined : { seat: view.waitingFor[0] });

function whyNotHeld(view: View, seat: Seat, cards: readonly Card[]): Why {
  const card = cards.find((wanted) => !view.players[seat].hand.includes(wanted));
  if (card) return refuse('cardNotHeld', { card });
  return unless(areDistinct(cards), 'cardTwice');
}

const whyNotPaid = (view: View, seat: Seat, fare: City | undefined): Why =>
  whyNotHeld(view, seat, fare ? [fare] : []);

const whyTaken = (view: View, city: City): Why =>
  unless(!view.stations.includes(city), 'stationExists', { city });

const whyNoStation = (view: View, city: City): Why =>
  unless(view.stations.includes(city), 'noStation', { city });

function whyNoRoute(view: View, seat: Seat, move: TravelMove, from: City): Why {
  const { role } = view.players[seat];
  switch (move.name) {
    case 'drive':
      return unless(CITY[from].links.includes(move.to), 'notLinked', { from, to: move.to });
    case 'shuttleFlight':
      return whyNoStation(view, from) ?? whyNoStation(view, move.to);
    case 'rendezvous': {
      const occupied = view.players.some((player) => player.city === move.to);
      return (
        unless(role === 'dispatcher', 'wrongRole', { role: 'dispatcher' }) ??
        unless(occupied, 'nobodyThere', { city: move.to })
      );
    }
    case 'operationsFlight':
      return (
        unless(role === 'operations-expert', 'wrongRole', { role: 'operations-expert' }) ??
        unless(view.rules.edition === 2, 'notInEdition') ??
        unless(!view.usedOperationsFlight, 'oncePerTurn') ??
        whyNoStation(view, from)
      );
    default:
      return null;
  }
}

function whyNoTravel(view: View, seat: Seat, move: TravelMove): Why {
  const pawn = pawnMovedBy(seat, move);
  const from = view.players[pawn].city;
  const mayMovePawn = pawn === seat || move.name === 'airlift' || mayMoveOthers(view.players[seat]);

  return (
    unless(mayMovePawn, 'wrongRole', { role: 'dispatcher' }) ??
    unless(move.to !== from, 'alreadyThere', { city: from }) ??
    whyNoRoute(view, seat, move, from) ??
    whyNotPaid(view, seat, fareFor(view, seat, move))
  );
}

/** `from` names the station to move, once all of them stand. */
function whyNoSupply(view: View, from: City | undefined): Why {
  if (view.stations.length < STATION_LIMIT) return unless(!from, 'stationsLeft');
  return from ? whyNoStation(view, from) : refuse('nameStationToMove');
}

/** Where the owner is asked, any unseen card may be named: a refusal would show what he holds. */
function mayAskFor(view: View, seat: Seat, move: MoveNamed<'take'>): boolean {
  const owner = view.players[move.from];
  const hasUnseenCards = !view.rules.openHands && handSize(owner) > owner.told.length;
  const isAsked = consentNeededFrom(view, seat, move) !== null;
  return owner.hand.includes(move.card) || (hasUnseenCards && isAsked);
}

function whyNoSharing(view: View, seat: Seat, move: MoveNamed<'give' | 'take'>): Why {
  const other = seatAffectedBy(seat, move);
  const giver = view.players[move.name === 'give' ? seat : other];
  const { city } = view.players[seat];
  const { card } = move;
  return (
    unless(other !== seat, 'shareWithSelf') ??
    unless(view.players[other].city === city, 'notTogether', { other }) ??
    unless(card === city || giver.role === 'researcher', 'onlyLocalCard', { city }) ??
    (move.name === 'give'
      ? whyNotHeld(view, seat, [card])
      : unless(mayAskFor(view, seat, move), 'otherLacksCard', { other, card }))
  );
}

function whyNoCure(view: View, seat: Seat, { color, cards }: MoveNamed<'cure'>): Why {
  const player = view.players[seat];
  const count = cardsToCure(player);
  const matching = cards.length === count && cards.every((card) => CITY[card].color === color);
  return (
    unless(!view.cures[color], 'alreadyCured', { color }) ??
    unless(matching, 'cureCards', { color, count }) ??
    whyNoStation(view, player.city) ??
    whyNotHeld(view, seat, cards)
  );
}

/** Why `seat` can take no action now, whichever it might be. */
export function whyNoActions(view: View, seat: Seat): Why {
  return whyNotActing(view, seat) ?? unless(view.actionsLeft > 0, 'noActionsLeft');
}

function whyNotActing(view: View, seat: Seat): Why {
  if (view.step !== 'actions') return whyBusy(view);
  return unless(seat === view.current, 'notYourTurn', { seat: view.current });
}

function whyNotAction(view: View, seat: Seat, move: Action): Why {
  const player = view.players[seat];
  const { city, stored } = player;
  switch (move.name) {
    case 'buildStation':
      return (
        whyTaken(view, city) ??
        whyNotPaid(view, seat, stationFare(player)) ??
        whyNoSupply(view, move.from)
      );
    case 'treat':
      return unless(cubesIn(view, city, move.color) > 0, 'noCubes', { city, color: move.color });
    case 'give':
    case 'take':
      return whyNoSharing(view, seat, move);
    case 'cure':
      return whyNoCure(view, seat, move);
    case 'retrieve':
      return (
        unless(mayStore(player), 'wrongRole', { role: 'contingency-planner' }) ??
        unless(!stored, 'alreadyStoring') ??
        unless(view.playerDiscard.includes(move.card), 'notDiscarded', { card: move.card })
      );
    default:
      return whyNoTravel(view, seat, move);
  }
}

/** Why `seat` cannot play `card` now, whatever its target. */
export function whyEventUnplayable(view: View, seat: Seat, card: EventCard): Why {
  if (!holdsEvent(view.players[seat], card)) return refuse('cardNotHeld', { card });
  if (view.step === 'forecast' || view.step === 'consent') return whyBusy(view);
  if (card === 'resilient-population') {
    return unless(view.infectionDiscard.length > 0, 'noInfectionDiscards');
  }
  if (view.step === 'intensify') return refuse('insideEpidemic');
  if (card === 'one-quiet-night') return unless(!view.quietNight, 'quietNightPending');
  return unless(card !== 'forecast' || view.infectionLayers.length > 0, 'noInfectionCards');
}

/** Whether `view` shows `seat` to hold an event that can be played now. */
export const hasPlayableEvent = (view: View, seat: Seat): boolean =>
  EVENTS.some((card) => !whyEventUnplayable(view, seat, card));

function whyNotDiscarding(view: View, seat: Seat): Why {
  if (view.step === 'discard' && view.waitingFor.includes(seat)) return null;
  if (handSize(view.players[seat]) <= HAND_LIMIT) return refuse('withinHandLimit');
  return isInEpidemic(view) ? refuse('discardAfterEpidemic') : whyBusy(view);
}

function whyNotEventTarget(view: View, seat: Seat, move: EventMove): Why {
  switch (move.name) {
    case 'airlift':
      return whyNoTravel(view, seat, move);
    case 'governmentGrant':
      return whyTaken(view, move.to) ?? whyNoSupply(view, move.from);
    case 'resilientPopulation':
      return unless(view.infectionDiscard.includes(move.card), 'notDiscarded', { card: move.card });
    default:
      return null;
  }
}

/** The one place that says why a move is illegal. It works on any view that shows `seat`'s hand. */
export function whyIllegal(view: View, seat: Seat, move: Move): Why {
  if (view.result) return refuse('gameOver');
  if (!view.players[seatAffectedBy(seat, move)]) return refuse('noSuchSeat');
  if (isAction(move)) return whyNoActions(view, seat) ?? whyNotAction(view, seat, move);
  if (isEventMove(move)) {
    return (
      whyEventUnplayable(view, seat, cardPlayedBy(move)) ?? whyNotEventTarget(view, seat, move)
    );
  }

  switch (move.name) {
    case 'endActions':
      return whyNotActing(view, seat);
    case 'discard':
      return whyNotDiscarding(view, seat) ?? whyNotHeld(view, seat, [move.card]);
    case 'pass':
      return unless(isWindow(view.step) && view.waitingFor.includes(seat), 'nothingToPass');
    case 'accept':
    case 'decline': {
      if (view.request?.owner !== seat) return refuse('nothingAsked');
      const asked = view.request.move;
      const handsOver = move.name === 'accept' && asked.name === 'take';
      return whyNotHeld(view, seat, handsOver ? [asked.card] : []);
    }
    case 'arrange':
      if (view.forecast?.seat !== seat) return refuse('notForecasting');
      return unless(sameItems(move.cards, view.forecast.cards), 'notTheForecastCards');
    case 'tell':
      return unless(!view.rules.openHands, 'handsAreOpen') ?? whyNotHeld(view, seat, move.cards);
    case 'trust':
      return (
        unless(view.rules.consent === 'ask', 'consentAssumed') ??
        unless(view.players[seat].trusting !== move.trusting, 'trustUnchanged')
      );
  }
}
