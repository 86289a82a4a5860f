import { MonitorPlay } from 'lucide-react';
import { type FormEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { Button, type GameUi } from '../../../ui';
import { useStored } from '../../../ui/stored';
import { findGameUi } from '../../games';
import { fetchTable } from '../../api';
import { NotFound } from '../../pages/messages';
import { Card } from '../../parts/Card';
import { Page } from '../../parts/Page';
import { PageHeading } from '../../parts/PageHeading';
import { titleOf } from '../../parts/settings';
import { useTableChoices } from '../../parts/useTableChoices';
import { useAction } from '../../useAction';
import { useQuery } from '../../useQuery';
import styles from './screen.module.css';
import { openScreen, screenPath, storedScreens } from './screens';

export default function NewScreenPage({ name }: { name: string }) {
  const { t } = useTranslation('table');
  const [latest] = useStored(storedScreens);
  const game = findGameUi(name);
  if (!game) return <NotFound />;
  return (
    <Page title={t('new.title')}>
      <PageHeading title={t('new.title')} subtitle={t('new.pitch')} />
      {latest && <Resume matchID={latest.matchID} />}
      <Card title={titleOf(t, game.name)}>
        <ScreenForm game={game} />
      </Card>
    </Page>
  );
}

/** Leads a screen back to its table, after its tab was closed or it went back a page. */
function Resume({ matchID }: { matchID: string }) {
  const { t } = useTranslation('table');
  const [, navigate] = useLocation();
  const { value: table } = useQuery(['table', matchID], () => fetchTable(matchID));
  if (!table || table.finished) return null;
  return (
    <Button
      variant="primary"
      size="lg"
      className={styles.resume}
      onPress={() => navigate(screenPath(matchID))}
    >
      {t('new.resume', { game: titleOf(t, table.game), code: table.code })}
    </Button>
  );
}

function ScreenForm({ game }: { game: GameUi }) {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const { run } = useAction();
  const { commit, fields } = useTableChoices(game);

  function submit(event: FormEvent) {
    event.preventDefault();
    void run(async () => navigate(screenPath(await openScreen(game.name, commit()))));
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      {fields}
      <Button variant="primary" size="lg" type="submit" icon={MonitorPlay}>
        {t('table:new.submit')}
      </Button>
    </form>
  );
}
