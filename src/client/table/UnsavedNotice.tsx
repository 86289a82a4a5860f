import { SaveOff } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Dialog } from '../../ui';
import { useIsStored } from '../../ui/stored';
import { storedSeats } from '../stored-seats';
import { Notice } from './Notice';
import { storedScreens } from './screen/screens';
import styles from './SeatsDialog.module.css';
import { SeatLink } from './sharing';
import type { TableSession } from './session';

/** Warns of a seat, or a screen's key, that the browser would not store. */
export function UnsavedNotice({ session: { held, screen } }: { session: TableSession }) {
  const { t } = useTranslation(['table', 'client']);
  const isStored = useIsStored(held ? storedSeats : storedScreens);
  const [isOpen, setOpen] = useState(false);
  const [isDismissed, setDismissed] = useState(false);
  if (isStored || isDismissed || !(held ?? screen)) return null;
  const text = t(held ? 'unsaved.seat' : 'unsaved.screen');
  return (
    <Notice role="status" icon={SaveOff} text={text} onDismiss={() => setDismissed(true)}>
      {held && (
        <Button size="sm" onPress={() => setOpen(true)}>
          {t('unsaved.show')}
        </Button>
      )}
      {held && isOpen && (
        <Dialog title={t('unsaved.title')} onClose={() => setOpen(false)}>
          <div className={styles.sections}>
            <p>{t('unsaved.help')}</p>
            <SeatLink held={held} />
          </div>
        </Dialog>
      )}
    </Notice>
  );
}
