import { Link2, Play, Shuffle, TabletSmartphone, Tv, type LucideIcon } from 'lucide-react';
import { lazy, Suspense, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { BotLevel } from '../../../bots/types';
import { Button, type ButtonProps, type GameUi, type TableChoices } from '../../ui';
import { openTable, tablePath, type NewTable } from '../api';
import { newLocalPath } from '../local/save';
import { startLocalGame } from '../local/start';
import { rememberedName } from '../stored-name';
import { lastTable } from '../parts/last-table';
import { AWAY_LIMIT, defaultsOf, sayTable } from '../parts/settings';
import { problemOf, UNREACHABLE } from '../problems';
import { useAction } from '../useAction';
import styles from './WaysToPlay.module.css';

const BotsDialog = lazy(() => import('./BotsDialog'));
const NewTableDialog = lazy(() => import('./NewTableDialog'));

const FIRST_TABLE_SIZE = 3;

/** Bots need no server, so without one the game is played on this device. */
async function openWithBots(game: GameUi, name: string): Promise<string> {
  const choices: TableChoices = lastTable(game) ?? {
    ...defaultsOf(game),
    players: FIRST_TABLE_SIZE,
  };
  const { players: numPlayers, botLevel, ...options } = choices;
  const setupData = { ...options, randomRoles: true };
  const bots = Array.from({ length: numPlayers - 1 }, (_, index) => index + 1);
  try {
    const online = { ...setupData, bots, botLevel, awayMinutes: AWAY_LIMIT.default };
    const table = { numPlayers, unlisted: true, setupData: online };
    return tablePath(await openTable(game.name, table, name));
  } catch (error) {
    if (problemOf(error) !== UNREACHABLE) throw error;
    const seats = [{ name }, ...bots.map(() => ({ bot: (botLevel ?? 'quick') as BotLevel }))];
    return startLocalGame({ game: game.name, seats, setupData });
  }
}

interface WayProps extends Pick<ButtonProps, 'whyNot' | 'onPress'> {
  name: string;
  icon: LucideIcon;
}

function Way({ name, icon: Icon, ...button }: WayProps) {
  const { t } = useTranslation();
  const id = useId();
  return (
    <Button {...button} className={styles.way} aria-labelledby={id} aria-describedby={`${id}help`}>
      <Icon size={20} aria-hidden />
      <span id={id}>{t(`home.way.${name}.label`)}</span>
      <small id={`${id}help`}>{t(`home.way.${name}.help`)}</small>
    </Button>
  );
}

export function WaysToPlay({ game, isOnline }: { game: GameUi; isOnline: boolean }) {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const { run } = useAction();
  const [dialog, setDialog] = useState<'table' | 'bots' | null>(null);
  const close = () => setDialog(null);
  const last = lastTable(game);
  const whyNot = isOnline ? null : t('home.needsServer');
  const goTo = (path: string) => () => navigate(path);
  const playWithBots = () =>
    run(async () => navigate(await openWithBots(game, rememberedName() || t('guest'))));
  const open = (table: NewTable, name: string) =>
    run(async () => navigate(tablePath(await openTable(game.name, table, name))));

  return (
    <div className={styles.ways}>
      <Button variant="primary" size="lg" icon={Play} onPress={playWithBots}>
        {t('home.playWithBots')}
      </Button>
      {last && (
        <p className={styles.lastTable}>
          {sayTable(t, game, last.players, last)}
          <Button
            variant="quiet"
            size="sm"
            tip={t('home.lastTable.title')}
            onPress={() => setDialog('bots')}
          >
            {t('home.lastTable.change')}
          </Button>
        </p>
      )}
      <Way name="table" icon={Link2} whyNot={whyNot} onPress={() => setDialog('table')} />
      <Way name="quick" icon={Shuffle} whyNot={whyNot} onPress={goTo(`/quick/${game.name}`)} />
      <Way name="local" icon={TabletSmartphone} onPress={goTo(newLocalPath(game.name))} />
      <Way name="screen" icon={Tv} whyNot={whyNot} onPress={goTo(`/screen/new/${game.name}`)} />
      <Suspense>
        {dialog === 'table' && <NewTableDialog game={game} onOpen={open} onClose={close} />}
        {dialog === 'bots' && <BotsDialog game={game} onPlay={playWithBots} onClose={close} />}
      </Suspense>
    </div>
  );
}
