import { ArrowRight } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { GroupSummary } from '../../group-protocol';
import { request } from '../api';
import styles from '../home/TableLists.module.css';
import { Card } from '../parts/Card';
import { usePersonID } from '../person/stored-person';
import { useQuery } from '../useQuery';
import { groupPath } from './paths';

const fetchGroups = () => request<{ groups: GroupSummary[] }>('/groups');

export default function MyGroups() {
  const { t } = useTranslation();
  const personID = usePersonID();
  const { value } = useQuery(personID && ['my groups', personID], fetchGroups);
  if (!personID || !value?.groups.length) return null;
  return (
    <Card title={t('home.myGroups')}>
      <ul className={styles.list}>
        {value.groups.map(({ id, name, members }) => (
          <li key={id} className={styles.entry}>
            <Link href={groupPath(id)} className={styles.row}>
              <p>
                <strong>{name}</strong> {t('list', { items: members })}
              </p>
              <span className={styles.status}>
                <ArrowRight size={16} aria-hidden />
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  );
}
