import { seatSchema } from '../../../core/schema';
import { unless, type Seat } from '../../../core/types';
import { CITIES, CITY, type City } from '../board';
import { colorSchema } from '../colors';
import { defineAction } from '../definitions';
import { hooksInForce } from '../in-force';
import { destination, input } from '../inputs';
import { movePawn } from '../pieces';
import { cityCards } from '../queries';
import { whyNoStation, whyNotPaid, type Why } from '../refusals';
import { keepsFare, mayMovePawn } from '../roles';
import type { View } from '../state';

/** The mover's own pawn is left out. */
const pawnInput = input('pawn', seatSchema.optional(), (view, seat) =>
  [...view.players.keys()]
    .filter((pawn) => mayMovePawn(view, seat, pawn))
    .map((pawn) => (pawn === seat ? undefined : pawn)),
);

interface Journey<Name> {
  name: Name;
  /** `hand` is the mover's city cards. */
  destinations(from: City, hand: City[], view: View): readonly City[];
  fare?(from: City, to: City): City;
  whyNoRoute?(from: City, to: City, view: View): Why;
}

function defineJourney<const Name extends string>(journey: Journey<Name>) {
  const originOf = (view: View, seat: Seat, { pawn = seat }) => view.players[pawn].city;
  const cardFor = (view: View, seat: Seat, move: { pawn?: Seat; to: City }) =>
    journey.fare?.(originOf(view, seat, move), move.to);
  return defineAction({
    name: journey.name,
    inputs: {
      pawn: pawnInput,
      to: destination((view, seat, chosen) =>
        journey.destinations(originOf(view, seat, chosen), cityCards(view.players[seat]), view),
      ),
    },
    fare: (view, seat, move) =>
      keepsFare(view, seat, journey.name) ? undefined : cardFor(view, seat, move),
    whyIllegal: (view, seat, move) =>
      journey.whyNoRoute?.(originOf(view, seat, move), move.to, view) ??
      whyNotPaid(view, seat, cardFor(view, seat, move)),
    effect(context, seat, move) {
      const card = cardFor(context.G, seat, move);
      const isKept = keepsFare(context.G, seat, journey.name);
      movePawn(context, seat, move, isKept ? { shown: card } : { card });
    },
  });
}

const plainDrive = defineJourney({
  name: 'drive',
  destinations: (from) => CITY[from].links,
  whyNoRoute: (from, to) => unless(CITY[from].links.includes(to), 'notLinked', { from, to }),
});

/** A card in force may do something where the pawn arrives, to a color that the move names. */
export const drive = defineAction({
  name: 'drive',
  inputs: {
    ...plainDrive.inputs,
    color: input('color', colorSchema.optional(), (view, seat, { pawn = seat, to }) => [
      undefined,
      ...hooksInForce(view).flatMap((hooks) => hooks.driveColors?.(view, pawn, to!) ?? []),
    ]),
  },
  whyIllegal: (view, seat, move) => plainDrive.whyIllegal!(view, seat, move),
  effect(context, seat, move) {
    movePawn(context, seat, move);
    for (const hooks of hooksInForce(context.G))
      hooks.onDrive?.(context, move.pawn ?? seat, move.color);
  },
});

export const shuttleFlight = defineJourney({
  name: 'shuttleFlight',
  destinations: (_from, _hand, view) => view.stations,
  whyNoRoute: (from, to, view) => whyNoStation(view, from) ?? whyNoStation(view, to),
});

export const directFlight = defineJourney({
  name: 'directFlight',
  destinations: (_from, hand) => hand,
  fare: (_from, to) => to,
});

export const charterFlight = defineJourney({
  name: 'charterFlight',
  destinations: (from, hand) => (hand.includes(from) ? CITIES : []),
  fare: (from) => from,
});
