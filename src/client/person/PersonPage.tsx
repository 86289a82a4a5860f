import { Download, KeyRound, LogOut, RotateCcwKey, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocationProperty } from 'wouter/use-browser-location';
import { findRecoveryCode } from '../../recovery-code';
import { Button } from '../../ui';
import { useStored } from '../../ui/stored';
import { request } from '../api';
import { SaveFiles } from '../local/SaveFiles';
import { Card, Note } from '../parts/Card';
import { ConfirmedButton } from '../parts/ConfirmedButton';
import { downloadJson } from '../parts/download';
import { Page } from '../parts/Page';
import { PageHeading } from '../parts/PageHeading';
import { sayProblem } from '../problems';
import { useAction } from '../useAction';
import { useQuery } from '../useQuery';
import { deletePerson, revoke, signOut, switchTo } from './actions';
import { Arrival } from './Arrival';
import { EnterCard } from './EnterCard';
import { History } from './History';
import { LinkDialog } from './LinkDialog';
import styles from './person.module.css';
import PersonNotices from './PersonNotices';
import { storedPerson, usePersonID } from './stored-person';
import { syncPerson } from './sync';

async function downloadData(): Promise<void> {
  await syncPerson();
  downloadJson(JSON.stringify(await request('/me/export'), null, 2), 'cordon-my-data.json');
}

export default function PersonPage() {
  const { t } = useTranslation('person');
  const hash = useLocationProperty(() => location.hash);
  const person = useStored(storedPerson);
  const personID = usePersonID();
  const { value: me, problem } = useQuery(['me', personID], syncPerson);
  const [showsLink, setShowsLink] = useState(false);
  const { run } = useAction();
  const others = me?.others.filter(({ id }) => id !== personID) ?? [];
  const name = personID && person?.name;

  return (
    <Page title={t('title')}>
      <PageHeading title={t('title')} status={name ? t('playingAs', { name }) : t('noAccount')} />
      {problem && <Note>{sayProblem(problem)}</Note>}
      <PersonNotices />
      <div className={styles.cards}>
        <Card title={t('link.title')}>
          <p>{t('link.about')}</p>
          <div className={styles.buttons}>
            <Button variant="primary" size="sm" icon={KeyRound} onPress={() => setShowsLink(true)}>
              {t('link.show')}
            </Button>
            {personID && (
              <ConfirmedButton
                variant="secondary"
                topic="person:revoke"
                icon={RotateCcwKey}
                action={() => revoke().then(() => setShowsLink(true))}
              >
                {t('revoke.title')}
              </ConfirmedButton>
            )}
          </div>
        </Card>
        <EnterCard />
        <Card title={t('browser.title')}>
          <p>{t('browser.saves')}</p>
          <SaveFiles />
          <div className={styles.buttons}>
            {others.map(({ id, name }) => (
              <Button key={id} size="sm" onPress={() => run(() => switchTo(id))}>
                {t('others.switch', { name: name || t('client:guest') })}
              </Button>
            ))}
            {personID && (
              <ConfirmedButton
                variant="secondary"
                topic="person:signOut"
                icon={LogOut}
                action={signOut}
              >
                {t('signOut.title')}
              </ConfirmedButton>
            )}
          </div>
        </Card>
        <Card title={t('data.title')}>
          <p>{t(personID ? 'data.about' : 'data.none')}</p>
          {personID && (
            <div className={styles.buttons}>
              <Button size="sm" icon={Download} onPress={() => run(downloadData)}>
                {t('data.export')}
              </Button>
              <ConfirmedButton
                variant="secondary"
                topic="person:delete"
                icon={Trash2}
                action={deletePerson}
              >
                {t('delete.title')}
              </ConfirmedButton>
            </div>
          )}
        </Card>
      </div>
      {personID && <History key={personID} personID={personID} />}
      {showsLink && <LinkDialog onClose={() => setShowsLink(false)} />}
      {hash.startsWith('#key=') && <Arrival key={hash} code={findRecoveryCode(hash)} />}
    </Page>
  );
}
