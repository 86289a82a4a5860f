import { useTranslation } from 'react-i18next';
import type { TableInfo } from '../../protocol';
import type { GameUi } from '../../ui';
import { sayDuration } from '../time';
import { AWAY_LIMIT, sayValue, settingsOf, valueAt } from './settings';
import styles from './TableSettings.module.css';

interface TableSettingsProps {
  game: GameUi;
  table: TableInfo;
  /** Only the game's first option and add-ons, and before the start what else is not the default. */
  brief?: boolean;
}

export function TableSettings({ game, table, brief }: TableSettingsProps) {
  const { t } = useTranslation();
  const offered = settingsOf(game).filter(({ key }) => !table.slow || key !== AWAY_LIMIT.key);
  const settings = offered.filter((setting, index) => {
    const isChanged = valueAt(table, setting) !== setting.default;
    if (setting.isAddOn) return isChanged;
    return index === 0 || !brief || (isChanged && !table.started);
  });
  const time = sayDuration(table.awayMinutes * 60_000);
  return (
    <dl className={styles.settings}>
      {table.slow && (
        <div className={styles.slow}>
          <dt>{t('pace.table')}</dt>
          <dd>{brief ? time : t('pace.perMove', { time })}</dd>
        </div>
      )}
      {settings.map((setting) => (
        <div key={setting.key}>
          <dt>{t(`${setting.wordsAt}.label`)}</dt>
          <dd>{sayValue(t, setting, valueAt(table, setting))}</dd>
        </div>
      ))}
    </dl>
  );
}
