import { z } from 'zod';
import { oneOf } from '../../core/schema';
import type { Deal } from '../../core/types';
import { byColor } from './colors';
import type { InfectionRoll } from './facts';
import { byRegion, listDice } from './queries';
import { freshTurn, type CureEffects, type Options, type State, type TheCure } from './state';
import {
  CROSS,
  DICE_PER_COLOR,
  DIFFICULTIES,
  EVENTS,
  FACE_UP_EVENTS,
  HOME,
  INFECTION_FACES,
  OPENING_DICE,
  REGION_LIMIT,
  TRACK,
  type Region,
} from './tables';

export const optionsSchema: z.ZodType<Options> = z.object({
  difficulty: oneOf(DIFFICULTIES, 'introductory, standard or heroic').default('introductory'),
});

/** Rerolling a die until it fits is the same as rolling it among the faces that fit. */
function placeOpeningDie(G: State, { chance }: CureEffects): InfectionRoll {
  const fitting = byColor((color) =>
    INFECTION_FACES[color].filter(
      (pips): pips is Region => pips !== CROSS && G.regions[pips][color] < REGION_LIMIT,
    ),
  );
  // A tenth die of a color that reaches only three regions would be rerolled forever.
  const placeable = listDice(G.bag).filter((color) => fitting[color].length > 0);
  const color = chance.pick('bag', placeable);
  const pips = chance.pick(color, fitting[color]);
  G.bag[color] -= 1;
  G.regions[pips][color] += 1;
  return { color, from: 'bag', pips };
}

export function deal({ options, roles, starter }: Deal<TheCure>, effects: CureEffects): State {
  const eventDeck = effects.chance.shuffle('deal', EVENTS);
  const events = eventDeck.splice(0, FACE_UP_EVENTS);
  const G: State = {
    ...freshTurn(starter ?? 0),
    players: roles.map((role) => ({ role, region: HOME, samples: [], helicopters: 0 })),
    turn: 1,
    track: TRACK.start[options.difficulty],
    outbreaks: 0,
    regions: byRegion(() => byColor(() => 0)),
    center: byColor(() => 0),
    cdc: byColor(() => 0),
    bag: byColor(() => DICE_PER_COLOR),
    cured: [],
    events,
    unseenEvents: EVENTS.filter((event) => eventDeck.includes(event)),
    buriedEvents: [],
    quietNight: false,
    earlyWarning: false,
    result: null,
    secret: { eventDeck },
  };
  const dice = Array.from({ length: OPENING_DICE }, () => placeOpeningDie(G, effects));
  effects.note({ type: 'infected', cause: 'setup', dice });
  effects.note({ type: 'turn', seat: G.current, number: G.turn });
  return G;
}
