import { useTranslation } from 'react-i18next';
import { findGameUi } from '../games';
import { Page } from '../parts/Page';
import styles from '../parts/Prose.module.css';
import { titleOf } from '../parts/settings';
import { NotFound } from './messages';

export default function RulesPage({ name }: { name: string }) {
  const { t } = useTranslation();
  const game = findGameUi(name);
  if (!game) return <NotFound />;

  const title = t('rules.title', { game: titleOf(t, name) });
  return (
    <Page title={title}>
      <article className={styles.prose}>
        <h1>{title}</h1>
        <game.Rules topic={location.hash.slice(1)} />
      </article>
    </Page>
  );
}
