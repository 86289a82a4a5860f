import { Link2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Dialog } from '../../ui';
import { CopyField } from '../parts/CopyField';
import styles from './panel.module.css';

export function LinkButton({ address }: { address: string | null }) {
  const { t } = useTranslation('analysis');
  const [isOpen, setOpen] = useState(false);
  const title = t('link.title');
  return (
    <>
      <Button
        variant="quiet"
        size="sm"
        icon={Link2}
        aria-label={title}
        onPress={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog size="sm" title={title} onClose={() => setOpen(false)}>
          <div className={styles.dialog}>
            {address && <CopyField label={t('link.label')} value={location.origin + address} />}
            <p>{t(address ? 'link.text' : 'link.tooLong')}</p>
          </div>
        </Dialog>
      )}
    </>
  );
}
