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

function Summary({ group: { next, members } }: Pick<GroupProps, 'group'>) {
  const { t } = useTranslation();
  const game = findGameUi(next.game)!;
  const names = members.filter(({ id }) => next.players.includes(id)).map(({ name }) => name);
  return (
    <div>
      <p className={styles.names}>
        <strong>{titleOf(t, game.name)}</strong> {t('list', { items: names })}
      </p>
      <Note>
        {sayTable(t, game, next.numPlayers, { ...defaultsOf(game), ...next.setupData })}
        {next.setupData.slow === true && ` · ${t('pace.table')}`}
      </Note>
    </div>
  );
}

export function NextGameCard({ group }: GroupProps) {
  const { t } = useTranslation('groups');
  const [, navigate] = useLocation();
  const { run } = useAction();
  const newest = group.tables.at(0);
  const seen = newest?.table.createdAt ?? 0;
  /** `seen` as the dialog opened: a table that is made meanwhile is the next game. */
  const [changingAfter, setChangingAfter] = useState<number | null>(null);
  const change = () => setChangingAfter(seen);
  const open = async (after: number, changes?: NextGame) =>
    navigate(await openNextGame(group.id, { after, ...changes }));

  function offer() {
    if (newest && isKeptForYou(newest)) {
      return {
        about: <p>{t('next.invited')}</p>,
        main: 'next.join',
        onPress: () => run(() => open(0)),
        other: 'next.another',
      };
    }
    if (!newest && group.history.games.length === 0) {
      return { about: <p>{t('next.firstHelp')}</p>, main: 'next.first', onPress: change };
    }
    return {
      about: <Summary group={group} />,
      main: newest ? 'next.another' : 'next.start',
      onPress: () => run(() => open(seen)),
      other: 'client:home.lastTable.change',
    };
  }

  const { about, main, onPress, other } = offer();
  return (
    <Card title={t('next.title')}>
      {about}
      <div className={styles.buttons}>
        <Button
          variant={main === 'next.another' ? 'secondary' : 'primary'}
          icon={Play}
          onPress={onPress}
        >
          {t(main)}
        </Button>
        {other && (
          <Button variant="quiet" onPress={change}>
            {t(other)}
          </Button>
        )}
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
