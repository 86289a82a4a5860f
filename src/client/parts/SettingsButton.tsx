import { SlidersHorizontal } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui';

const SettingsDialog = lazy(() => import('../settings/SettingsDialog'));

export function SettingsButton() {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="quiet"
        size="sm"
        icon={SlidersHorizontal}
        aria-label={t('settings')}
        data-testid="settings-button"
        onPress={() => setOpen(true)}
      />
      <Suspense>{isOpen && <SettingsDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
