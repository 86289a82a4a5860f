import type { HotSeatPolicy } from '../../../ui';
import { optionsSchema, type Pandemic } from '../rules';
import { passesUnasked, STOPS, STOPS_KEY } from './logic/automatic-moves';

export const hotSeatPolicy: HotSeatPolicy<Pandemic> = {
  secretsOf: (view, seat) => (view.rules.openHands ? null : view.players[seat].hand),
  askerIn: (view) => view.request?.seat,
  passesAutomatically(view, seat, settings) {
    const stops = STOPS.find((value) => value === settings[STOPS_KEY]);
    return passesUnasked(view, seat, stops ?? 'default');
  },
  fixedOptions(setupData, { solo, hasBots }) {
    const isOpen = solo || optionsSchema.parse(setupData).openHands;
    return { ...(solo && { openHands: true }), ...(isOpen && !hasBots && { consent: 'assume' }) };
  },
};
