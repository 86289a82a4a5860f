import { Settings } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, useCompact } from '../../ui';

const SettingsDialog = lazy(() => import('../settings/SettingsDialog'));

export function SettingsButton({ labeled }: { labeled?: boolean }) {
  const { t } = useTranslation();
  const isCompact = useCompact();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="quiet"
        size="sm"
        icon={Settings}
        aria-label={t('settings')}
        data-testid="settings-button"
        onPress={() => setOpen(true)}
      >
        {labeled && !isCompact ? t('settings') : undefined}
      </Button>
      <Suspense>{isOpen && <SettingsDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
