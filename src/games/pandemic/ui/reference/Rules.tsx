import { useTranslation } from 'react-i18next';
import type { RulesProps } from '../../../../ui';
import { Entries, type Entry } from '../../../../ui/reference/Entries';
import { Reference } from '../../../../ui/reference/Reference';
import {
  EVENTS,
  MUTATION_CARDS,
  MUTATION_FLIPS,
  ROLES,
  setOf,
  STRAIN_CARDS,
  type CHALLENGE_CARD,
  type EventCard,
  type Pandemic,
  type Role,
} from '../../rules';
import { Sign } from '../symbols';
import { SIGNS } from './signs';
import { topicAt, TOPICS } from './topics';

const BASE_SET = setOf({ edition: 2 });

export function Rules({ topic, at }: RulesProps<Pandemic>) {
  const { t } = useTranslation('pandemic');
  const { t: own } = useTranslation('pandemic/reference');
  const pieces = (['cube', 'station', 'supply'] as const).map((name) => ({
    sign: SIGNS[name],
    name: own(`sign.${name}.label`),
    text: own(`sign.${name}.help`),
  }));
  const meters = (['outbreaks', 'epidemics', 'rate', 'cards'] as const).map((name) => ({
    sign: SIGNS[name],
    name: t(`board.meter.${name}.label`),
    text: t(`board.meter.${name}.help`),
  }));
  const roleEntry = (role: Role) => ({
    sign: <Sign name={role} size={20} />,
    name: t(`role.${role}.name`),
    text: t(`role.${role}.power`),
    finePrint: own(`role.${role}`),
  });
  const eventEntry = (card: EventCard) => ({
    sign: <Sign name={card} size={20} />,
    name: t(`card.${card}`),
    text: t(`eventEffect.${card}`),
    finePrint: own(`event.${card}`),
  });
  const challengeEntry = (card: keyof typeof CHALLENGE_CARD) => ({
    sign: <Sign name={card} size={20} />,
    name: t(`card.${card}`),
    text: t(`challengeEffect.${card}`),
  });

  /** The base game's cards, and then the expansion's. */
  function bySet<Id>(all: Id[], base: readonly Id[], entryOf: (id: Id) => Entry) {
    return (
      <>
        <Entries entries={base.map(entryOf)} />
        <h3>{own('withBrink')}</h3>
        <Entries entries={all.filter((id) => !base.includes(id)).map(entryOf)} />
      </>
    );
  }

  return (
    <Reference
      game="pandemic"
      topics={TOPICS}
      opening={topic ?? (at && topicAt(at))}
      figures={{
        signs: <Entries entries={[...pieces, ...meters]} />,
        roles: bySet(ROLES, BASE_SET.roles, roleEntry),
        events: bySet(EVENTS, BASE_SET.events, eventEntry),
        strain: <Entries entries={STRAIN_CARDS.map(challengeEntry)} />,
        mutation: <Entries entries={[MUTATION_FLIPS[0], ...MUTATION_CARDS].map(challengeEntry)} />,
      }}
    />
  );
}
