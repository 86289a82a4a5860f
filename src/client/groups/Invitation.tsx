import type { FormEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { GroupSummary } from '../../group-protocol';
import { Button } from '../../ui';
import { Card } from '../parts/Card';
import { NameField, useName } from '../parts/NameField';
import { Page } from '../parts/Page';
import { PageHeading } from '../parts/PageHeading';
import { useAction } from '../useAction';
import { joinGroup } from './api';
import styles from './groups.module.css';
import { KnownElsewhere } from './KnownElsewhere';

interface InvitationProps {
  group: GroupSummary;
  invitation: string;
  reload(): Promise<unknown>;
}

/** What a group's link shows to somebody who is not yet a member. */
export function Invitation({ group, invitation, reload }: InvitationProps) {
  const { t } = useTranslation('groups');
  const { run } = useAction();
  const name = useName();
  function submit(event: FormEvent) {
    event.preventDefault();
    void run(() => joinGroup(group.id, invitation, name.commit()).then(reload));
  }
  return (
    <Page title={group.name}>
      <PageHeading title={group.name} subtitle={t('list', { items: group.members })} />
      <div className={styles.narrow}>
        <Card title={t('join.title')}>
          <form className={styles.form} onSubmit={submit}>
            <p>{t('join.text')}</p>
            <NameField {...name.field} />
            <Button variant="primary" type="submit">
              {t('join.submit')}
            </Button>
          </form>
          <KnownElsewhere />
        </Card>
      </div>
    </Page>
  );
}
