import { Play } from 'lucide-react';
import { useState, type FormEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { tidyName } from '../../names';
import { Button, Choice, type GameUi } from '../../ui';
import { localStore } from '../../ui/storage';
import { findGameUi } from '../games';
import { NotFound } from '../pages/messages';
import { Card } from '../parts/Card';
import { Page } from '../parts/Page';
import { PageHeading } from '../parts/PageHeading';
import { SettingFields } from '../parts/SettingFields';
import { AWAY_LIMIT, sayConflict, settingsOf, titleOf } from '../parts/settings';
import { useHotSeatPolicy } from './hot-seat-policy';
import { lastOptions, lastSeats, rememberGame } from './last-game';
import styles from './NewLocalPage.module.css';
import { peopleIn } from './save';
import { SeatFields } from './SeatFields';
import { startLocalGame } from './start';

/** In a local game each bot has a level of its own, and nobody can be away. */
const ONLINE_ONLY = ['botLevel', AWAY_LIMIT.key];

function Form({ game }: { game: GameUi }) {
  const { t } = useTranslation('local');
  const policy = useHotSeatPolicy(game);
  const [, navigate] = useLocation();
  const [seats, setSeats] = useState(() => lastSeats(game));
  const [wantsSolo, setSolo] = useState(false);
  const [chosen, setChosen] = useState(() => lastOptions(game));

  const choices = { ...chosen, players: seats.length };
  const whyFull =
    seats.length < game.seats.max
      ? sayConflict(t, game, { ...chosen, players: seats.length + 1 })
      : t('new.full', game.seats);
  const people = peopleIn(seats).length;
  const solo = wantsSolo && people > 1;
  const hasBots = people < seats.length;
  const fixed = policy.fixedOptions(chosen, { solo, hasBots });
  const settings = settingsOf(game).filter(
    ({ key }) => !ONLINE_ONLY.includes(key) && !(key in fixed),
  );

  function start(event: FormEvent) {
    event.preventDefault();
    const named = seats.map(({ name, bot }) => ({ name: tidyName(name ?? '') || undefined, bot }));
    const setupData = { ...chosen, ...fixed };
    // Going back by mistake then leads to the home page, which lists the game, and not to this form.
    navigate(startLocalGame({ game: game.name, seats: named, solo, setupData }), { replace: true });
    rememberGame(game, named, chosen);
  }

  const title = t('new.title', { game: titleOf(t, game.name) });
  return (
    <Page title={title}>
      <PageHeading
        title={title}
        subtitle={t(localStore.isBlocked ? 'new.pitchUnsaved' : 'new.pitch')}
      />
      <form className={styles.form} onSubmit={start}>
        <Card title={t('new.who')}>
          <SeatFields fewest={game.seats.min} whyFull={whyFull} seats={seats} onChange={setSeats} />
          {people > 1 && (
            <Choice
              label={t('new.solo.label')}
              help={t(`new.solo.help.${solo}`)}
              options={[false, true].map((value) => ({
                value,
                label: t(`new.solo.value.${value}`),
              }))}
              value={solo}
              onChange={setSolo}
            />
          )}
        </Card>
        <div className={styles.options}>
          <Card title={t('new.options')}>
            <div className={styles.settings}>
              <SettingFields
                {...{ game, settings, choices }}
                onChange={({ players, ...options }) => setChosen(options)}
              />
            </div>
          </Card>
        </div>
        <Button variant="primary" size="lg" icon={Play} type="submit">
          {t('new.start')}
        </Button>
      </form>
    </Page>
  );
}

export default function NewLocalPage({ name }: { name: string }) {
  const game = findGameUi(name);
  return game ? <Form game={game} /> : <NotFound />;
}
