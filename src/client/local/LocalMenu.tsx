import { BookOpen, Users } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, SeatToken } from '../../ui';
import { Logo } from '../parts/Logo';
import { SettingsButton } from '../parts/SettingsButton';
import menu from '../table/TableMenu.module.css';
import styles from './Players.module.css';
import { PlayersDialog } from './PlayersDialog';
import type { SessionProps } from './session-props';

export function LocalMenu({ openRules, ...props }: SessionProps & { openRules(): void }) {
  const { t } = useTranslation('local');
  const { t: tClient } = useTranslation();
  const [isChoosing, setChoosing] = useState(false);
  const { session, display, seats } = props;
  const holder = session.match.people.length > 1 ? display.seat : null;
  const quiet = { variant: 'quiet', size: 'sm' } as const;
  const choose = () => setChoosing(true);

  return (
    <nav className={menu.menu} aria-label={tClient('menu')}>
      <Logo />
      {holder === null ? (
        <Button {...quiet} icon={Users} aria-label={t('players.title')} onPress={choose} />
      ) : (
        <Button
          size="sm"
          className={styles.holder}
          aria-label={t('players.switchFrom', { name: seats[holder].name })}
          tip={t('players.help')}
          onPress={choose}
        >
          <SeatToken seat={holder} size={20} />
          <bdi>{seats[holder].name}</bdi>
        </Button>
      )}
      <Button {...quiet} icon={BookOpen} aria-label={tClient('rules.menu')} onPress={openRules} />
      <SettingsButton />
      {isChoosing && <PlayersDialog {...props} onClose={() => setChoosing(false)} />}
    </nav>
  );
}
