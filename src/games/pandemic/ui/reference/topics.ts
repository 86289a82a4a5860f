import type { Situation } from '../../../../ui';
import { CITY, cityCards, colorsOf, numbersOf, type Pandemic, type Step } from '../../rules';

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
  if (view.step === 'infect' && latest.includes('epidemic')) return 'epidemics';
  if (view.step !== 'actions') return TOPIC_OF_STEP[view.step] ?? 'events';
  if (latest.includes('epidemic')) return 'epidemics';
  if (latest.includes('outbreak')) return 'outbreaks';
  if (seat !== view.current) return 'turn';
  if (view.actionsLeft === 0) return 'cards';

  const player = view.players[seat];
  const held = cityCards(player).map((city) => CITY[city].color);
  const holdsCure = colorsOf(view).some(
    (color) =>
      !view.cures[color] &&
      held.filter((each) => each === color).length >= numbersOf(player).cardsToCure,
  );
  return holdsCure ? 'cures' : 'turn';
}
