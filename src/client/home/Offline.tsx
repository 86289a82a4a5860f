import { CloudOff } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './HomePage.module.css';

function subscribe(onChange: () => void) {
  addEventListener('online', onChange);
  addEventListener('offline', onChange);
  return () => {
    removeEventListener('online', onChange);
    removeEventListener('offline', onChange);
  };
}

export const useHasNetwork = () => useSyncExternalStore(subscribe, () => navigator.onLine);

export function OfflineNotice() {
  const { t } = useTranslation();
  return (
    <p className={styles.offline} role="status">
      <CloudOff size={20} aria-hidden />
      {t('home.offline')}
    </p>
  );
}
