import type { Situation } from '../../../../ui';
import { colorsOf, type Pandemic, type Step } from '../../rules';
import { cardsShort, isCurable } from '../logic/cure-in-reach';

export const TOPICS = [
  'goal',
  'signs',
  'setup',
  'turn',
  'travel',
  'actions',
  'sharing',
  'cures',
  'cards',
  'epidemics',
  'infection',
  'outbreaks',
  'events',
  'roles',
  'table',
  'brink',
  'strain',
  'mutation',
  'rulings',
] as const;
export type Topic = (typeof TOPICS)[number];

const TOPIC_OF_STEP: Partial<Record<Step, Topic>> = {
  discard: 'cards',
  intensify: 'epidemics',
  betweenEpidemics: 'epidemics',
  consent: 'table',
  over: 'goal',
};

/** What the game waits for, else what has just happened, else what the player could do. */
export function topicAt({ view, seat, journal = [] }: Situation<Pandemic>): Topic {
  const latest = journal.at(-1)?.facts.map(({ type }) => type) ?? [];
  if (latest.includes('strainCard')) return 'strain';
  if (latest.includes('mutation') || latest.includes('mutationFlip')) return 'mutation';
  if (view.step === 'infect' && latest.includes('epidemic')) return 'epidemics';
  if (view.step !== 'actions') return TOPIC_OF_STEP[view.step] ?? 'events';
  if (latest.includes('epidemic')) return 'epidemics';
  if (latest.includes('outbreak')) return 'outbreaks';
  if (seat !== view.current) return 'turn';
  if (view.actionsLeft === 0) return 'cards';

  const holdsCure = colorsOf(view).some(
    (color) => isCurable(view, color) && cardsShort(view, seat, color) === 0,
  );
  return holdsCure ? 'cures' : 'turn';
}
