import type { Situation } from '../../../../ui';
import { COLORS, cureBonus, cureChance, samplesOf, type Step, type TheCure } from '../../rules';

export const TOPICS = [
  'goal',
  'table',
  'act',
  'biohazards',
  'samples',
  'give',
  'cure',
  'infect',
  'outbreaks',
  'epidemics',
  'roles',
  'events',
  'sources',
] as const;
export type Topic = (typeof TOPICS)[number];

/** The steps that cards add are explained with the events. */
const TOPIC_OF_STEP: Partial<Record<Step, Topic>> = {
  biohazard: 'biohazards',
  failedCure: 'cure',
  over: 'goal',
};

/** What the game waits for, else what has just struck, else what the player could do. */
export function topicAt({ view, journal = [] }: Situation<TheCure>): Topic {
  if (view.step !== 'roll' && view.step !== 'actions') return TOPIC_OF_STEP[view.step] ?? 'events';
  const latest = journal.at(-1)?.facts.map(({ type }) => type) ?? [];
  if (latest.includes('epidemic')) return 'epidemics';
  if (latest.includes('outbreak')) return 'outbreaks';
  if (latest.includes('biohazard')) return 'biohazards';
  if (latest.includes('cureRoll')) return 'cure';
  if (view.step === 'roll') return 'act';
  if (view.progress === 'tried') return 'infect';
  if (view.dice.some(({ status }) => status === 'ready')) return 'act';

  const player = view.players[view.current];
  const couldCure = COLORS.some(
    (color) => cureChance(color, samplesOf(player, color), cureBonus(player.role)) > 0,
  );
  if (couldCure) return 'cure';
  return player.samples.length > 0 ? 'give' : 'infect';
}
