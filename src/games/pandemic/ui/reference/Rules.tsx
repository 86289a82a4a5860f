import { useTranslation } from 'react-i18next';
import type { RulesProps } from '../../../../ui';
import { Reference } from '../../../../ui/reference/Reference';
import { EVENTS, ROLES, type Pandemic } from '../../rules';
import { Sign } from '../symbols';
import styles from './Rules.module.css';
import { topicAt, TOPICS } from './topics';

export function Rules({ topic, at }: RulesProps<Pandemic>) {
  const { t } = useTranslation('pandemic');
  const { t: fine } = useTranslation('pandemic/reference');
  const roles = (
    <ul className={styles.signs}>
      {ROLES.map((role) => (
        <li key={role}>
          <Sign name={role} size={18} /> <strong>{t(`role.${role}.name`)}</strong>:{' '}
          {t(`role.${role}.power`)} <small>{fine(`role.${role}`)}</small>
        </li>
      ))}
    </ul>
  );
  const events = (
    <ul className={styles.signs}>
      {EVENTS.map((card) => (
        <li key={card}>
          <Sign name={card} size={18} /> <strong>{t(`card.${card}`)}</strong>:{' '}
          {t(`eventEffect.${card}`)} <small>{fine(`event.${card}`)}</small>
        </li>
      ))}
    </ul>
  );
  return (
    <Reference
      game="pandemic"
      topics={TOPICS}
      opening={topic ?? (at && topicAt(at))}
      figures={{ roles, events }}
    />
  );
}
