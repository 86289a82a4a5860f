import { useTranslation } from 'react-i18next';
import { Page } from '../parts/Page';
import styles from '../parts/Prose.module.css';

const SOURCES = {
  map: 'https://www.naturalearthdata.com/',
  font: 'https://www.brailleinstitute.org/freefont/',
  icons: 'https://lucide.dev/',
  engine: 'https://boardgame.io/',
  licenses: '/licenses.txt',
};

export default function CreditsPage() {
  const { t } = useTranslation('pages');
  return (
    <Page title={t('client:credits.title')}>
      <article className={styles.prose}>
        <h1>{t('client:credits.title')}</h1>
        <p>{t('credits.games')}</p>
        <p>{t('credits.own')}</p>
        <h2>{t('credits.madeWith')}</h2>
        <dl>
          {Object.entries(SOURCES).map(([source, url]) => (
            <div key={source}>
              <dt>
                <a href={url}>{t(`credits.source.${source}.name`)}</a>
              </dt>
              <dd>{t(`credits.source.${source}.use`)}</dd>
            </div>
          ))}
        </dl>
      </article>
    </Page>
  );
}
