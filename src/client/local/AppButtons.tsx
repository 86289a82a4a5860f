import { MonitorDown, RefreshCw } from 'lucide-react';
import { Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui';
import { useAppOffers } from './pwa';

const ICONS = { install: MonitorDown, update: RefreshCw };

function Offer({ kind, onPress }: { kind: keyof typeof ICONS; onPress(): void }) {
  const { t } = useTranslation('local');
  return (
    <Button icon={ICONS[kind]} tip={t(`app.${kind}Tip`)} onPress={onPress}>
      {t(`app.${kind}`)}
    </Button>
  );
}

/** The Install and Update buttons, each shown only while the browser offers it. */
export function AppButtons() {
  const { install, update } = useAppOffers();
  return (
    <Suspense>
      {install && <Offer kind="install" onPress={install} />}
      {update && <Offer kind="update" onPress={update} />}
    </Suspense>
  );
}
