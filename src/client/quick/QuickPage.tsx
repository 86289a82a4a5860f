import { useState, type FormEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { QuickWish } from '../../quick-protocol';
import { Button, Choice, type GameUi, type TableChoices } from '../../ui';
import { findGameUi, GAME_UIS } from '../games';
import { NotFound } from '../pages/messages';
import { Card } from '../parts/Card';
import { rememberTable } from '../parts/last-table';
import { NameField, useName } from '../parts/NameField';
import { Page } from '../parts/Page';
import { PageHeading } from '../parts/PageHeading';
import { PlayersField, SettingFields } from '../parts/SettingFields';
import { defaultsOf, settingsOf, titleOf } from '../parts/settings';
import { useAction } from '../useAction';
import { useQueue } from './useQueue';
import { Queues } from './Queues';
import styles from './quick.module.css';
import { Waiting } from './Waiting';

const firstWish = (game: GameUi): QuickWish => ({
  game: game.name,
  numPlayers: game.seats.min,
  options: defaultsOf(game),
});

export default function QuickPage({ name }: { name: string }) {
  const game = findGameUi(name);
  return game ? <QuickMatch firstGame={game} /> : <NotFound />;
}

function QuickMatch({ firstGame }: { firstGame: GameUi }) {
  const { t } = useTranslation(['client', 'table']);
  const queue = useQueue();
  const [wish, setWish] = useState(() => queue.wish ?? firstWish(firstGame));
  const name = useName();
  const { run } = useAction();
  const game = findGameUi(wish.game)!;
  // The difficulty and the add-ons. More choices would split those who wait among more queues.
  const settings = settingsOf(game).filter(({ isAddOn }, index) => index === 0 || isAddOn);
  const fields = {
    game,
    choices: { ...defaultsOf(game), ...wish.options, players: wish.numPlayers },
    onChange: ({ players, ...options }: TableChoices) =>
      setWish({ ...wish, numPlayers: players, options }),
  };

  function enter({ game, numPlayers, options }: QuickWish) {
    setWish({ game, numPlayers, options });
    void run(() => queue.enter({ game, numPlayers, options }, name.commit()));
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    rememberTable(game, fields.choices);
    enter(wish);
  }

  return (
    <Page title={t('quick.title')}>
      <PageHeading title={t('quick.title')} subtitle={t('quick.pitch')} />
      <div className={styles.columns}>
        {queue.wish ? (
          <Waiting
            status={queue.waiting}
            wish={queue.wish}
            problem={queue.problem}
            onFill={queue.fill}
            onLeave={queue.leave}
          />
        ) : (
          <Card title={t('quick.choose')}>
            <form className={styles.form} onSubmit={submit}>
              <NameField {...name.field} />
              <Choice
                label={t('quick.game')}
                options={GAME_UIS.map((value) => ({ value, label: titleOf(t, value.name) }))}
                value={game}
                onChange={(other) => setWish(firstWish(other))}
              />
              <PlayersField {...fields} />
              <SettingFields key={game.name} {...fields} settings={settings} />
              <Button variant="primary" size="lg" type="submit">
                {t('quick.submit')}
              </Button>
            </form>
          </Card>
        )}
        <Queues joined={queue.wish} onJoin={enter} />
      </div>
    </Page>
  );
}
