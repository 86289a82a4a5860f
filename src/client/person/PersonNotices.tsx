// What a person must not miss: that this browser was shut out, or that a seat went to another.
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'wouter';
import { Button } from '../../ui';
import { useStored } from '../../ui/stored';
import { tablePath } from '../api';
import { Card } from '../parts/Card';
import { ConfirmedButton } from '../parts/ConfirmedButton';
import { useAction } from '../useAction';
import { forgetPerson } from './own-storage';
import styles from './person.module.css';
import { storedLosses, storedPerson } from './stored-person';
import { ensurePerson } from './sync';

export default function PersonNotices() {
  const { t } = useTranslation('person');
  const [page] = useLocation();
  const person = useStored(storedPerson);
  const losses = useStored(storedLosses);
  const { run } = useAction();
  return (
    <>
      {person?.isShutOut && (
        <Card title={t('shutOut.title')}>
          <p>{t('shutOut.text')}</p>
          <div className={styles.buttons}>
            {page !== '/me' && <Link href="/me">{t('enter.link')}</Link>}
            <Button size="sm" onPress={() => run(ensurePerson)}>
              {t('shutOut.goOn')}
            </Button>
            <ConfirmedButton variant="secondary" topic="person:empty" action={forgetPerson}>
              {t('empty.title')}
            </ConfirmedButton>
          </div>
        </Card>
      )}
      {losses.map((matchID) => (
        <Card key={matchID} title={t('loss.title')}>
          <p>{t('loss.text')}</p>
          <div className={styles.buttons}>
            <Link href={tablePath(matchID)}>{t('client:code.submit')}</Link>
            <Button
              size="sm"
              onPress={() => storedLosses.write(losses.filter((id) => id !== matchID))}
            >
              {t('ui:dismiss')}
            </Button>
          </div>
        </Card>
      ))}
    </>
  );
}
