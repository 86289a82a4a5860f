import { useTranslation } from 'react-i18next';
import { Choice } from './Choice';
import { Dialog } from './Dialog';
import styles from './ShortcutsDialog.module.css';
import { SETTINGS, useShortcutSetting } from './useShortcuts';

interface ShortcutsDialogProps {
  rows: { keys: string; does: string }[];
  onClose(): void;
}

export function ShortcutsDialog({ rows, onClose }: ShortcutsDialogProps) {
  const { t } = useTranslation('ui');
  const [setting, setSetting] = useShortcutSetting();
  return (
    <Dialog title={t('shortcuts.title')} onClose={onClose}>
      <dl className={styles.list}>
        {rows.map(({ keys, does }) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <Choice
        label={t('shortcuts.singleKeys')}
        options={SETTINGS.map((value) => ({ value, label: t(`shortcuts.${value}`) }))}
        value={setting}
        onChange={setSetting}
      />
    </Dialog>
  );
}
