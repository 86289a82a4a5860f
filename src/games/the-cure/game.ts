import type { Rules, Seat } from '../core';
import {
  apply,
  deal,
  EVENT_MOVES,
  legalMoves,
  MOVE_ARGUMENTS,
  optionsSchema,
  ROLES,
  SEATS,
  USES,
  whyIllegal,
  type Step,
  type TheCure,
  type View,
} from './rules';
import { TOPICS } from './talk';

// A stage hides all other moves, so each one lists what a seat may do out of turn.
const ANY_TIME = [...EVENT_MOVES, 'giveSamples', 'helicopter'] as const;

const STAGES = {
  roll: ['roll', ...ANY_TIME],
  act: ['reroll', ...USES, 'findCure', 'endTurn', ...ANY_TIME],
  answer: ['pass', 'hazmatSuit', 'secondOpinion'],
  choose: ['admit', 'putBack'],
  idle: ANY_TIME,
} as const;
type Stage = keyof typeof STAGES;

const STAGE_OF_CURRENT: Record<Step, Stage> = {
  roll: 'roll',
  actions: 'act',
  biohazard: 'answer',
  failedCure: 'answer',
  admit: 'choose',
  putBack: 'choose',
  over: 'idle',
};

export const theCureRules: Rules<TheCure> = {
  name: 'the-cure',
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
        traits: name === 'pass' ? ['pass'] : [],
      },
    ]),
  ),
  topics: TOPICS,
  rolesFor: () => ROLES,
  playersChooseStarter: () => true,
  deal,
  stageOf: (view: View, seat: Seat) =>
    seat === view.current ? STAGE_OF_CURRENT[view.step] : 'idle',
  waitingFor: (view) => (view.result ? [] : [view.current]),
  whyIllegal,
  legalMoves,
  apply,
  viewFor: ({ secret, ...view }) => view,
};
