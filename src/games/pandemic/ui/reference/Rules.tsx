import { useTranslation } from 'react-i18next';
import type { RulesProps } from '../../../../ui';
import { Entries } from '../../../../ui/reference/Entries';
import { Reference } from '../../../../ui/reference/Reference';
import { EVENTS, ROLES, type Pandemic } from '../../rules';
import { Sign } from '../symbols';
import { SIGNS } from './signs';
import { topicAt, TOPICS } from './topics';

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
  const roles = ROLES.map((role) => ({
    sign: <Sign name={role} size={20} />,
    name: t(`role.${role}.name`),
    text: t(`role.${role}.power`),
    finePrint: own(`role.${role}`),
  }));
  const events = EVENTS.map((card) => ({
    sign: <Sign name={card} size={20} />,
    name: t(`card.${card}`),
    text: t(`eventEffect.${card}`),
    finePrint: own(`event.${card}`),
  }));
  return (
    <Reference
      game="pandemic"
      topics={TOPICS}
      opening={topic ?? (at && topicAt(at))}
      figures={{
        signs: <Entries entries={[...pieces, ...meters]} />,
        roles: <Entries entries={roles} />,
        events: <Entries entries={events} />,
      }}
    />
  );
}
