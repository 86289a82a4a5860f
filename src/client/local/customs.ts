// What sharing one device means for each game. A game with no secrets or prompts has no entry.
import type { GameTypes, Seat } from '../../games/core';
import { optionsSchema, type Pandemic } from '../../games/pandemic/rules';
import { passesUnasked, STOPS, STOPS_KEY } from '../../games/pandemic/ui/logic/habits';
import type { SettingsLink } from '../../ui';

export interface Customs<T extends GameTypes = GameTypes> {
  /** What only `seat` may see, or `null` where hands are open. */
  secretsOf(view: T['view'], seat: Seat): string[] | null;
  /** The seat that is asking for another's consent. */
  askerIn(view: T['view']): Seat | undefined;
  /** Whether the board would pass for `seat`, were it on screen. */
  passesUnasked(view: T['view'], seat: Seat, settings: SettingsLink['values']): boolean;
  /** Options that have only one sensible value for this company. */
  settledOptions(setupData: object, company: { solo: boolean; hasBots: boolean }): object;
}

const pandemic: Customs<Pandemic> = {
  secretsOf: (view, seat) => (view.rules.openHands ? null : view.players[seat].hand),
  askerIn: (view) => view.request?.seat,
  passesUnasked(view, seat, settings) {
    const stops = STOPS.find((value) => value === settings[STOPS_KEY]);
    return passesUnasked(view, seat, stops ?? 'default');
  },
  settledOptions(setupData, { solo, hasBots }) {
    const isOpen = solo || optionsSchema.parse(setupData).openHands;
    return { ...(solo && { openHands: true }), ...(isOpen && !hasBots && { consent: 'assume' }) };
  },
};

const NONE: Customs = {
  secretsOf: () => null,
  askerIn: () => undefined,
  passesUnasked: () => false,
  settledOptions: () => ({}),
};

const CUSTOMS: Partial<Record<string, Customs>> = { pandemic };

export const customsOf = (game: string): Customs => CUSTOMS[game] ?? NONE;
