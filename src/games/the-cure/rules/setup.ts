import { z } from 'zod';
import type { Chance } from '../../core/chance';
import { oneOf } from '../../core/schema';
import type { Deal, Effects } from '../../core/types';
import { applyChange } from './changes';
import { byColor } from './colors';
import type { Fact, InfectionRoll } from './facts';
import { CARD_FIELDS, freshTurn } from './fields';
import { byRegion, listDice } from './queries';
import type { Options, State, TheCure } from './state';
import {
  CROSS,
  DIFFICULTIES,
  EVENTS,
  FACE_UP_EVENTS,
  HOME,
  INFECTION_FACES,
  OPENING_DICE,
  REGION_LIMIT,
  setOf,
  TRACK,
  type Region,
} from './vocabulary';

export const optionsSchema: z.ZodType<Options> = z.object({
  difficulty: oneOf(DIFFICULTIES, 'introductory, standard or heroic').default('introductory'),
});

/** Rerolling a die until it fits is the same as rolling it among the faces that fit. */
function placeOpeningDie(G: State, chance: Chance): InfectionRoll {
  const fitting = byColor((color) =>
    INFECTION_FACES[color].filter(
      (pips): pips is Region => pips !== CROSS && G.regions[pips][color] < REGION_LIMIT,
    ),
  );
  // A tenth die of a color that reaches only three regions would be rerolled forever.
  const placeable = listDice(G.bag).filter((color) => fitting[color].length > 0);
  const color = chance.pick('bag', placeable);
  const die = { color, from: 'bag', pips: chance.pick(color, fitting[color]) } as const;
  applyChange(G, { type: 'infected', cause: 'setup', dice: [die] });
  return die;
}

export function deal(
  { options, roles, starter }: Deal<TheCure>,
  { chance, note }: Effects<Fact>,
): State {
  const set = setOf();
  const eventDeck = chance.shuffle('deal', set.events);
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
    bag: { ...set.dice },
    cured: [],
    events,
    unseenEvents: EVENTS.filter((event) => eventDeck.includes(event)),
    buriedEvents: [],
    ...CARD_FIELDS.atDeal(),
    result: null,
    secret: { eventDeck },
  };
  const dice = Array.from({ length: OPENING_DICE }, () => placeOpeningDie(G, chance));
  note({ type: 'infected', cause: 'setup', dice });
  note({ type: 'turn', seat: G.current, number: G.turn });
  return G;
}
