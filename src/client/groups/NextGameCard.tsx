import { Play } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { NextGame } from '../../group-protocol';
import { Button } from '../../ui';
import { findGameUi } from '../games';
import { Card, Note } from '../parts/Card';
import { defaultsOf, sayTable, titleOf } from '../parts/settings';
import { useAction } from '../useAction';
import { openNextGame } from './api';
import type { GroupProps } from './GroupPage';
import styles from './groups.module.css';
import { NextGameDialog } from './NextGameDialog';
import { isKeptForYou } from './RunningTables';

export function NextGameCard({ group }: GroupProps) {
  const { t } = useTranslation('groups');
  const { t: tClient } = useTranslation();
  const [, navigate] = useLocation();
  const { run } = useAction();
  const { id, next, members, tables } = group;
  const newest = tables.at(0);
  const seen = newest?.table.createdAt ?? 0;
  /** The newest table as the dialog opened: one that is made meanwhile is the next game. */
  const [changingAfter, setChangingAfter] = useState<number | null>(null);
  const open = async (after: number, changes?: NextGame) =>
    navigate(await openNextGame(id, { after, ...changes }));

  const game = findGameUi(next.game)!;
  const names = members.filter(({ id }) => next.players.includes(id)).map(({ name }) => name);
  const isInvited = newest && isKeptForYou(newest);
  return (
    <Card title={t('next.title')}>
      {isInvited ? (
        <p>{t('next.invited')}</p>
      ) : (
        <div>
          <p className={styles.names}>
            <strong>{titleOf(t, game.name)}</strong> {t('list', { items: names })}
          </p>
          <Note>
            {sayTable(tClient, game, next.numPlayers, { ...defaultsOf(game), ...next.setupData })}
          </Note>
        </div>
      )}
      <div className={styles.buttons}>
        <Button variant="primary" icon={Play} onPress={() => run(() => open(isInvited ? 0 : seen))}>
          {t(isInvited ? 'next.join' : newest ? 'next.another' : 'next.start')}
        </Button>
        <Button variant="quiet" onPress={() => setChangingAfter(seen)}>
          {t(isInvited ? 'next.another' : 'client:home.lastTable.change')}
        </Button>
      </div>
      {changingAfter !== null && (
        <NextGameDialog
          group={group}
          onOpen={(changes) => open(changingAfter, changes)}
          onClose={() => setChangingAfter(null)}
        />
      )}
    </Card>
  );
}
