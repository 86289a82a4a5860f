import { createGame, type Rules, type Seat } from '../core';
import {
  ACTIONS,
  apply,
  deal,
  EVENT_MOVES,
  legalMoves,
  MOVE_ARGUMENTS,
  optionsSchema,
  rolesOf,
  SEATS,
  viewFor,
  whyIllegal,
  type Pandemic,
  type Step,
  type View,
} from './rules';
import { TOPICS } from './talk';

// A stage hides all other moves, so each one lists what a seat may do out of turn.
const TALK = ['tell', 'trust'] as const;
const ANY_TIME = [...EVENT_MOVES, ...TALK];

const STAGES = {
  act: [...ACTIONS, 'endActions', ...ANY_TIME],
  discard: ['discard', ...ANY_TIME],
  window: ['pass', ...ANY_TIME],
  arrange: ['arrange', ...TALK],
  consent: ['accept', 'decline', ...TALK],
  idle: ANY_TIME,
} as const;
type Stage = keyof typeof STAGES;

const STAGE_OF_AWAITED: Record<Step, Stage> = {
  actions: 'act',
  discard: 'discard',
  intensify: 'window',
  betweenEpidemics: 'window',
  infect: 'window',
  forecast: 'arrange',
  consent: 'consent',
  over: 'idle',
};

const stageOf = (view: View, seat: Seat): Stage =>
  view.waitingFor.includes(seat) ? STAGE_OF_AWAITED[view.step] : 'idle';

export const pandemicRules: Rules<Pandemic> = {
  name: 'pandemic',
  seats: SEATS,
  options: optionsSchema,
  moves: Object.fromEntries(
    Object.entries(MOVE_ARGUMENTS).map(([name, { shape }]) => [
      name,
      {
        name,
        inputs: Object.fromEntries(
          Object.entries(shape).map(([kind, schema]) => [
            kind,
            { kind, schema, choices: () => [] },
          ]),
        ),
        stages: Object.entries(STAGES).flatMap(([stage, names]) =>
          names.some((it) => it === name) ? [stage] : [],
        ),
        traits:
          name === 'pass'
            ? ['pass', 'anonymous']
            : name === 'accept'
              ? ['accepts']
              : name === 'decline'
                ? ['declines']
                : [],
      },
    ]),
  ),
  topics: TOPICS,
  rolesFor: ({ edition }) => rolesOf(edition),
  playersChooseStarter: ({ edition }) => edition === 1,
  deal,
  stageOf,
  waitingFor: (view) => view.waitingFor,
  whyIllegal,
  legalMoves,
  apply,
  viewFor,
  privacy: {
    hidesHands: (view) => !view.rules.openHands,
    willHideHands: ({ openHands }) => !openHands,
  },
  withdrawals: (view, seat) =>
    view.players[seat].trusting ? [{ name: 'trust', trusting: false }] : [],
};

export const pandemicGame = createGame(pandemicRules);
