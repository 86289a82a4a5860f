import { Pointer } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsSoundBlocked } from '../../../ui/sound/audio-context';
import { onEveryTap } from '../../../ui/taps';
import { useIsWakeLockRefused } from '../../parts/useWakeLock';
import { Notice } from '../Notice';

/** A browser may refuse even after the tap, as when its battery is low, so this asks only once. */
function UntilTapped({ text }: { text: string }) {
  const [wasTapped, setTapped] = useState(false);
  useEffect(() => onEveryTap(() => setTapped(true)), []);
  return wasTapped ? null : <Notice role="status" icon={Pointer} text={text} />;
}

/** Nobody has a reason to touch a big screen, so it asks for the tap that its browser waits for. */
export function TapNotice() {
  const { t } = useTranslation('table');
  const maySleep = useIsWakeLockRefused();
  const isSilent = useIsSoundBlocked();
  if (!maySleep && !isSilent) return null;
  const need = maySleep && isSilent ? 'both' : maySleep ? 'awake' : 'sound';
  return <UntilTapped text={t(`screen.tap.${need}`)} />;
}
