import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from './Choice';
import { Dialog } from './Dialog';
import styles from './Shortcuts.module.css';
import { usePreference } from './stored';

const SETTINGS = ['on', 'off'] as const;

/** Speech input types letters by accident, so keys that act alone can be turned off. */
const useSetting = () => usePreference('shortcuts', SETTINGS, 'on');

/**
 * Presses the button whose `data-shortcut` names the key, unless the player is typing or a dialog
 * is open.
 */
export function useShortcuts(): void {
  const [setting] = useSetting();
  useEffect(() => {
    if (setting === 'off') return;
    function press(event: KeyboardEvent) {
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
      const isBusy = (event.target as Element).closest('input, textarea, select, [role="dialog"]');
      if (!isPlain || isBusy || !/^[\w?]$/.test(event.key)) return;
      document.querySelector<HTMLElement>(`[data-shortcut="${event.key}" i]`)?.click();
    }
    document.addEventListener('keydown', press);
    return () => document.removeEventListener('keydown', press);
  }, [setting]);
}

interface ShortcutsDialogProps {
  rows: { keys: string; does: string }[];
  onClose(): void;
}

export function ShortcutsDialog({ rows, onClose }: ShortcutsDialogProps) {
  const { t } = useTranslation('ui');
  const [setting, setSetting] = useSetting();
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
