import { useEffect, useState, type MouseEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './Reference.module.css';

const CONTENTS = 'contents';

interface ReferenceProps<Topic extends string> {
  game: string;
  topics: readonly Topic[];
  /** The topic to open at. Any other value opens the rules at the top. */
  opening?: string;
  /** Tables and lists that follow a topic's paragraphs. */
  figures: Partial<Record<Topic, ReactNode>>;
  /** Numbers that the words may name. */
  values?: object;
}

function goTo(id: string) {
  const part = document.getElementById(id)!;
  part.scrollIntoView();
  part.querySelector('h2')!.focus({ preventScroll: true });
}

/**
 * A game's rules with a contents list. Each topic has `title`, `text` (paragraphs) and perhaps
 * `points` (pairs of a term and its meaning) under `topic.<id>` in the namespace `<game>/reference`.
 */
export function Reference<Topic extends string>(props: ReferenceProps<Topic>) {
  const { game, topics, opening, figures, values } = props;
  const { t } = useTranslation(`${game}/reference`);
  const list = <Item,>(key: string) =>
    t(key, { returnObjects: true, defaultValue: [], replace: values }) as Item[];

  // The game goes on behind the rules, and must not scroll them to another topic.
  const [first] = useState(topics.find((topic) => topic === opening));
  const [current, setCurrent] = useState<string | undefined>(first);
  useEffect(() => {
    if (first) goTo(first);
  }, [first]);

  const linkTo = (id: string) => ({
    href: `/rules/${game}#${id}`,
    onClick(event: MouseEvent<HTMLAnchorElement>) {
      // In a dialog over a board, the URL must stay that of the match.
      if (event.currentTarget.pathname !== location.pathname) event.preventDefault();
      setCurrent(id);
      goTo(id);
    },
  });

  return (
    <div className={styles.frame}>
      <div className={styles.reference}>
        <nav id={CONTENTS} className={styles.contents} aria-label={t('contents')}>
          <h2 tabIndex={-1}>{t('contents')}</h2>
          <ol>
            {topics.map((topic) => (
              <li key={topic}>
                <a {...linkTo(topic)} aria-current={topic === current ? 'location' : undefined}>
                  {t(`topic.${topic}.title`)}
                </a>
              </li>
            ))}
          </ol>
        </nav>
        <div className={styles.topics}>
          {topics.map((topic) => {
            const points = list<[string, string]>(`topic.${topic}.points`);
            return (
              <section key={topic} id={topic} data-current={topic === current || undefined}>
                <div className={styles.heading}>
                  <h2 tabIndex={-1}>{t(`topic.${topic}.title`)}</h2>
                  <a {...linkTo(CONTENTS)}>{t('contents')}</a>
                </div>
                {list<string>(`topic.${topic}.text`).map((paragraph) => (
                  <p key={paragraph}>{paragraph}</p>
                ))}
                {figures[topic]}
                {points.length > 0 && (
                  <dl>
                    {points.map(([term, meaning]) => (
                      <div key={term}>
                        <dt>{term}</dt>
                        <dd>{meaning}</dd>
                      </div>
                    ))}
                  </dl>
                )}
              </section>
            );
          })}
        </div>
      </div>
    </div>
  );
}
