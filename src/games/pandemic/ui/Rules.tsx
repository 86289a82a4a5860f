import { useTranslation } from 'react-i18next';
import { EVENTS, ROLES } from '../rules/vocabulary';
import styles from './Rules.module.css';
import { Sign } from './symbols';

const TOPICS = ['goal', 'turn', 'actions', 'epidemics', 'outbreaks', 'table'] as const;

export function Rules() {
  const { t } = useTranslation('pandemic');
  const points = (topic: string) =>
    Object.entries(t(`rules.${topic}.points`, { returnObjects: true }) as object);
  return (
    <>
      {TOPICS.map((topic) => (
        <section key={topic} id={topic}>
          <h2>{t(`rules.${topic}.title`)}</h2>
          <p>{t(`rules.${topic}.lead`)}</p>
          <ul>
            {points(topic).map(([key, point]) => (
              <li key={key}>{point}</li>
            ))}
          </ul>
        </section>
      ))}
      <section id="roles">
        <h2>{t('rules.roles.title')}</h2>
        <ul className={styles.signs}>
          {ROLES.map((role) => (
            <li key={role}>
              <Sign name={role} size={18} /> <strong>{t(`role.${role}.name`)}</strong>:{' '}
              {t(`role.${role}.power`)}
            </li>
          ))}
        </ul>
      </section>
      <section id="events">
        <h2>{t('rules.events.title')}</h2>
        <p>{t('rules.events.lead')}</p>
        <ul className={styles.signs}>
          {EVENTS.map((card) => (
            <li key={card}>
              <Sign name={card} size={18} /> <strong>{t(`card.${card}`)}</strong>:{' '}
              {t(`eventEffect.${card}`)}
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
