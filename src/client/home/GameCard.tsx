import { BookOpen, Play, Users } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'wouter';
import { Button, type GameUi } from '../../ui';
import { openTable, tablePath, type NewTable } from '../lobby';
import { rememberedName } from '../memory';
import { AWAY_LIMIT, defaultsOf, titleOf } from '../parts/settings';
import { useAction } from '../requests';
import styles from './GameCard.module.css';
import { NewTableDialog } from './NewTableDialog';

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

export function GameCard({ game }: { game: GameUi }) {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const { run } = useAction();
  const [isCreating, setCreating] = useState(false);
  const title = titleOf(t, game.name);
  const open = (table: NewTable, name: string) =>
    run(async () => navigate(tablePath(await openTable(game.name, table, name))));

  return (
    <section className={styles.card} aria-label={title} data-testid={`game-${game.name}`}>
      <div className={styles.about}>
        <h2>{title}</h2>
        <p>{t(`${game.name}:lobby.tagline`)}</p>
        <p className={styles.facts}>
          <span>
            <Users size={15} aria-hidden />
            {t('home.players', game.seats)}
          </span>
          <Link href={`/rules/${game.name}`}>
            <BookOpen size={15} aria-hidden />
            {t('rules.open')}
          </Link>
        </p>
      </div>
      <div className={styles.cover}>
        <game.Cover />
      </div>
      <div className={styles.actions}>
        <Button
          variant="primary"
          size="lg"
          icon={Play}
          onPress={() => open(withBots(game), rememberedName() || t('guest'))}
        >
          {t('home.playWithBots')}
        </Button>
        <Button size="lg" onPress={() => navigate(`/quick/${game.name}`)}>
          {t('quick.title')}
        </Button>
        <Button size="lg" onPress={() => setCreating(true)}>
          {t('home.newTable')}
        </Button>
      </div>
      {isCreating && (
        <NewTableDialog game={game} onOpen={open} onClose={() => setCreating(false)} />
      )}
    </section>
  );
}
