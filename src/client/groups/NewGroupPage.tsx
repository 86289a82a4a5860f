import type { FormEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { Button } from '../../ui';
import { Card } from '../parts/Card';
import { NameField, useName } from '../parts/NameField';
import { Page } from '../parts/Page';
import { PageHeading } from '../parts/PageHeading';
import { useAction } from '../useAction';
import { createGroup } from './api';
import { GroupNameField, useTypedName } from './GroupNameField';
import styles from './groups.module.css';
import MyGroups from './MyGroups';

export default function NewGroupPage() {
  const { t } = useTranslation('groups');
  const [, navigate] = useLocation();
  const { run } = useAction();
  const group = useTypedName(t('unnamed'));
  const player = useName();
  function submit(event: FormEvent) {
    event.preventDefault();
    void run(async () =>
      navigate(await createGroup(group.name, player.commit()), { replace: true }),
    );
  }
  return (
    <Page title={t('new.heading')}>
      <PageHeading title={t('new.heading')} />
      <div className={styles.narrow}>
        <Card title={t('new.title')}>
          <form className={styles.form} onSubmit={submit}>
            <p>{t('new.pitch')}</p>
            <GroupNameField {...group.field} />
            <NameField {...player.field} />
            <Button variant="primary" type="submit">
              {t('new.submit')}
            </Button>
          </form>
        </Card>
        <MyGroups />
      </div>
    </Page>
  );
}
