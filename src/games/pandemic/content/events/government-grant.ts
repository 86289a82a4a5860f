import { defineEvent } from '../../rules/definitions';
import { anyCity, stationToMove } from '../../rules/inputs';
import { placeStation } from '../../rules/pieces';
import { whyNoStationToPlace, whySiteTaken } from '../../rules/refusals';

export const governmentGrant = defineEvent({
  id: 'government-grant',
  name: 'governmentGrant',
  inputs: { from: stationToMove, to: anyCity },
  whyIllegal: (view, _seat, { from, to }) =>
    whySiteTaken(view, to) ?? whyNoStationToPlace(view, from),
  effect: (context, seat, { from, to }) => placeStation(context, seat, { city: to, from }),
});
