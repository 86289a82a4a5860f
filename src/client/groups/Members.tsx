import { LogOut, RefreshCw, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { Card, Note } from '../parts/Card';
import { ConfirmedButton } from '../parts/ConfirmedButton';
import { Share } from '../table/sharing';
import { changeGroup } from './api';
import type { GroupProps } from './GroupPage';
import styles from './groups.module.css';
import { invitationPath } from './paths';

export function Members({ group, reload }: GroupProps) {
  const { t } = useTranslation('groups');
  const [, navigate] = useLocation();
  const { id, members, you, invitation } = group;
  return (
    <Card title={t('members.title')}>
      <ul className={styles.members}>
        {members.map(({ id: member, name, mayRemove }) => (
          <li key={member}>
            <span>{member === you ? t('members.you', { name }) : name}</span>
            {member === you && (
              <ConfirmedButton
                icon={LogOut}
                topic="groups:leave"
                words={{ context: members.length === 1 ? 'last' : undefined }}
                action={() => changeGroup(id, 'leave').then(() => navigate('/', { replace: true }))}
              >
                {t('leave.confirm')}
              </ConfirmedButton>
            )}
            {mayRemove && (
              <ConfirmedButton
                icon={X}
                aria-label={t('client:seats.remove', { name })}
                topic="groups:remove"
                words={{ name }}
                action={() => changeGroup(id, 'remove', { member }).then(reload)}
              />
            )}
          </li>
        ))}
      </ul>
      <Share path={invitationPath(id, invitation)} label={t('link.label')}>
        <Note>{t('link.help')}</Note>
        <div>
          {' '}
          <ConfirmedButton
            icon={RefreshCw}
            topic="groups:link"
            action={() => changeGroup(id, 'replace-link').then(reload)}
          >
            {t('link.confirm')}
          </ConfirmedButton>
        </div>
      </Share>
    </Card>
  );
}
