import { Link2, Play, Shuffle, TabletSmartphone, Tv, type LucideIcon } from 'lucide-react';
import { lazy, Suspense, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { Button, type ButtonProps, type GameUi } from '../../ui';
import { openTable, tablePath, type NewTable } from '../api';
import { newLocalPath } from '../local/save';
import { startLocalGame } from '../local/start';
import { rememberedName } from '../stored-name';
import { AWAY_LIMIT, defaultsOf } from '../parts/settings';
import { problemOf, UNREACHABLE } from '../problems';
import { useAction } from '../useAction';
import styles from './WaysToPlay.module.css';

const NewTableDialog = lazy(() => import('./NewTableDialog'));

const withBots = (game: GameUi): NewTable => ({
  numPlayers: 3,
  unlisted: true,
  setupData: {
    ...defaultsOf(game),
    bots: [1, 2],
    randomRoles: true,
    awayMinutes: AWAY_LIMIT.default,
  },
});

/** Bots need no server, so without one the game is played on this device. */
async function openWithBots(game: GameUi, name: string): Promise<string> {
  try {
    return tablePath(await openTable(game.name, withBots(game), name));
  } catch (error) {
    if (problemOf(error) !== UNREACHABLE) throw error;
    return startLocalGame({
      game: game.name,
      seats: [{ name }, { bot: 'quick' }, { bot: 'quick' }],
      setupData: { ...defaultsOf(game), randomRoles: true },
    });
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
  const [isCreating, setCreating] = useState(false);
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
      <Way name="table" icon={Link2} whyNot={whyNot} onPress={() => setCreating(true)} />
      <Way name="quick" icon={Shuffle} whyNot={whyNot} onPress={goTo(`/quick/${game.name}`)} />
      <Way name="local" icon={TabletSmartphone} onPress={goTo(newLocalPath(game.name))} />
      <Way name="screen" icon={Tv} whyNot={whyNot} onPress={goTo(`/screen/new/${game.name}`)} />
      <Suspense>
        {isCreating && (
          <NewTableDialog game={game} onOpen={open} onClose={() => setCreating(false)} />
        )}
      </Suspense>
    </div>
  );
}
