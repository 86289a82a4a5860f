import { Play } from 'lucide-react';
import { useState, type FormEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { Button, Choice, type GameUi, type OptionValue } from '../../ui';
import { findGameUi } from '../games';
import { NotFound } from '../pages/messages';
import { Card } from '../parts/Card';
import { Page } from '../parts/Page';
import { AWAY_LIMIT, defaultsOf, sayValue, settingsOf, titleOf } from '../parts/settings';
import room from '../table/Room.module.css';
import { lastCompany, rememberCompany } from './company';
import { customsOf } from './customs';
import styles from './NewLocalPage.module.css';
import { peopleIn } from './save';
import { SeatFields } from './SeatFields';
import { startLocalGame } from './start';

/** Here each bot has a level of its own, and nobody can be away. */
const ONLINE_ONLY = ['botLevel', AWAY_LIMIT.key];

function Form({ game }: { game: GameUi }) {
  const { t } = useTranslation('local');
  const { t: tClient } = useTranslation();
  const [, navigate] = useLocation();
  const [seats, setSeats] = useState(() => lastCompany(game.seats));
  const [wantsSolo, setSolo] = useState(false);
  const [chosen, setChosen] = useState<Record<string, OptionValue>>({
    ...defaultsOf(game),
    randomRoles: true,
    hints: true,
  });

  const people = peopleIn(seats).length;
  const solo = wantsSolo && people > 1;
  const hasBots = people < seats.length;
  const settled = customsOf(game.name).settledOptions(chosen, { solo, hasBots });
  const settings = settingsOf(game).filter(
    ({ key }) => !ONLINE_ONLY.includes(key) && !(key in settled),
  );

  function start(event: FormEvent) {
    event.preventDefault();
    const named = seats.map(({ name, bot }) => ({ name: name?.trim() || undefined, bot }));
    const setupData = { ...chosen, ...settled };
    navigate(startLocalGame({ game: game.name, seats: named, solo, setupData }));
    rememberCompany(named);
  }

  const title = t('new.title', { game: titleOf(t, game.name) });
  return (
    <Page title={title}>
      <div className={room.heading}>
        <div>
          <h1>{title}</h1>
          <p>{t('new.pitch')}</p>
        </div>
      </div>
      <form className={styles.form} onSubmit={start}>
        <Card title={t('new.who')}>
          <SeatFields limits={game.seats} seats={seats} onChange={setSeats} />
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
        <div className={styles.start}>
          <Button variant="primary" size="lg" icon={Play} type="submit">
            {t('new.start')}
          </Button>
        </div>
        <div className={styles.options}>
          <Card title={t('new.options')}>
            {settings.map((setting) => (
              <Choice
                key={setting.key}
                label={tClient(`${setting.wordsAt}.label`)}
                help={tClient(`${setting.wordsAt}.help`)}
                options={setting.values.map((value) => ({
                  value,
                  label: sayValue(tClient, setting, value),
                }))}
                value={chosen[setting.key]}
                onChange={(value) => setChosen({ ...chosen, [setting.key]: value })}
              />
            ))}
          </Card>
        </div>
      </form>
    </Page>
  );
}

export default function NewLocalPage({ name }: { name: string }) {
  const game = findGameUi(name);
  return game ? <Form game={game} /> : <NotFound />;
}
