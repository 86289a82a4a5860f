import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useSWRConfig } from 'swr';
import { useLocationProperty } from 'wouter/use-browser-location';
import type { GroupInfo, GroupSummary } from '../../group-protocol';
import { NoticeSettings } from '../notices/NoticeSettings';
import { WebhookForm } from '../notices/WebhookForm';
import { Loading, Message } from '../pages/messages';
import { Card } from '../parts/Card';
import { Page } from '../parts/Page';
import { PageHeading } from '../parts/PageHeading';
import { LinkOffer } from '../person/LinkOffer';
import { usePersonID } from '../person/stored-person';
import { problemOf, sayProblem } from '../problems';
import { useQuery } from '../useQuery';
import { fetchGroup, fetchInvitation } from './api';
import styles from './groups.module.css';
import { History } from './History';
import { Invitation } from './Invitation';
import { KnownElsewhere } from './KnownElsewhere';
import { Members } from './Members';
import { NextGameCard } from './NextGameCard';
import { invitationIn, invitationPath } from './paths';
import { RenameButton } from './RenameButton';
import { Results } from './Results';
import { isYourMove, RunningTables } from './RunningTables';

const REFRESH = 5000;
/** Each has a page of its own. */
const DEAD_ENDS = ['noSuchGroup', 'notMember', 'badInvitation'];

interface Sight {
  group?: GroupInfo;
  invited?: GroupSummary;
  deadEnd?: string;
}

async function fetchAsMemberOrGuest(id: string, invitation: string): Promise<Sight> {
  try {
    return { group: await fetchGroup(id) };
  } catch (error) {
    if (problemOf(error).code !== 'notMember' || !invitation) throw error;
    return { invited: await fetchInvitation(id, invitation) };
  }
}

/** A dead end is an answer: after a failure, a query would go on showing the group as it was. */
const look = (id: string, invitation: string): Promise<Sight> =>
  fetchAsMemberOrGuest(id, invitation).catch((error) => {
    const { code } = problemOf(error);
    if (!DEAD_ENDS.includes(code)) throw error;
    return { deadEnd: code };
  });

export default function GroupPage({ id }: { id: string }) {
  useTranslation(['groups', 'notices']);
  const invitation = useLocationProperty(() => invitationIn(location.hash) ?? '');
  const key = ['group', id, invitation, usePersonID()];
  const { value, problem } = useQuery(key, () => look(id, invitation), { refresh: REFRESH });
  const { mutate } = useSWRConfig();
  // Not by `key`: joining makes a visitor a person, and so changes it.
  const reload = () => mutate((each) => Array.isArray(each) && each[0] === 'group');

  if (value?.deadEnd) {
    return (
      <Message topic={`groups:${value.deadEnd}`}>
        {value.deadEnd !== 'noSuchGroup' && <KnownElsewhere />}
      </Message>
    );
  }
  if (!value) return <Loading text={problem && sayProblem(problem)} />;
  if (value.invited) return <Invitation group={value.invited} {...{ invitation, reload }} />;
  return (
    <MemberPage group={value.group!} reload={reload} status={problem && sayProblem(problem)} />
  );
}

export interface GroupProps {
  group: GroupInfo;
  /** Fetches the group again, after a change. */
  reload(): Promise<unknown>;
}

function MemberPage({ status = '', ...props }: GroupProps & { status?: string }) {
  const { t } = useTranslation('groups');
  const { id, name, invitation, tables } = props.group;
  // So that whoever copies or bookmarks the address has the group's link.
  useEffect(() => history.replaceState(null, '', invitationPath(id, invitation)), [id, invitation]);
  const isAwaited = tables.some(isYourMove);
  return (
    <Page title={isAwaited ? t('client:yourMove') : name}>
      <PageHeading title={name} status={status}>
        <RenameButton {...props} />
      </PageHeading>
      <div className={styles.columns}>
        <div>
          <RunningTables {...props} />
          <NextGameCard {...props} />
          <History {...props} />
        </div>
        <div>
          <Members {...props} />
          <Results {...props} />
          <LinkOffer />
          <Card title={t('notices:title')}>
            <NoticeSettings>
              <WebhookForm owner={`/groups/${id}`} />
            </NoticeSettings>
          </Card>
        </div>
      </div>
    </Page>
  );
}
