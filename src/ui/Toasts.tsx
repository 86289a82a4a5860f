import { X } from 'lucide-react';
import {
  Button,
  Text,
  UNSTABLE_Toast as Toast,
  UNSTABLE_ToastContent as ToastContent,
  UNSTABLE_ToastQueue as ToastQueue,
  UNSTABLE_ToastRegion as ToastRegion,
} from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import styles from './Toasts.module.css';

const READING_TIME = 6000;
const queue = new ToastQueue<string>();
let isFailure = false;

/** Shows a toast in place of any earlier one. */
export function toast(text: string): void {
  queue.clear();
  queue.add(text, { timeout: READING_TIME });
  isFailure = false;
}

/** Shows why an attempt failed. `null`, for an attempt that worked, removes such a toast. */
export function toastFailure(text: string | null): void {
  if (text !== null) toast(text);
  else if (isFailure) queue.clear();
  isFailure = text !== null;
}

export const clearToasts = () => queue.clear();

export function Toasts() {
  const { t } = useTranslation('ui');
  return (
    <ToastRegion queue={queue} className={styles.region}>
      {({ toast }) => (
        <Toast toast={toast} className={styles.toast}>
          <ToastContent>
            <Text slot="title">{toast.content}</Text>
          </ToastContent>
          <Button slot="close" aria-label={t('dismiss')} className={styles.dismiss}>
            <X size={16} aria-hidden />
          </Button>
        </Toast>
      )}
    </ToastRegion>
  );
}
