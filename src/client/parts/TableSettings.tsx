import { useTranslation } from 'react-i18next';
import type { TableInfo } from '../../protocol';
import type { GameUi } from '../../ui';
import { sayValue, settingsOf, valueAt } from './settings';
import styles from './TableSettings.module.css';

interface TableSettingsProps {
  game: GameUi;
  table: TableInfo;
  /** Only the game's first option, and those that differ from their default. */
  brief?: boolean;
}

export function TableSettings({ game, table, brief }: TableSettingsProps) {
  const { t } = useTranslation();
  const settings = settingsOf(game).filter(
    (setting, index) =>
      index === 0 || valueAt(table, setting) !== setting.default || !(brief || setting.isAddOn),
  );
  return (
    <dl className={styles.settings}>
      {settings.map((setting) => (
        <div key={setting.key}>
          <dt>{t(`${setting.wordsAt}.label`)}</dt>
          <dd>{sayValue(t, setting, valueAt(table, setting))}</dd>
        </div>
      ))}
    </dl>
  );
}
