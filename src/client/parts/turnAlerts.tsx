import { Bell, BellOff } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, toast, usePreference } from '../../ui';
import { SWITCH } from '../../ui/preferences';

/** A board may answer a window by itself, which is nothing to call anyone for. */
const SETTLING_TIME = 1500;

const canNotify = isSecureContext && 'Notification' in window;

function useNotifying() {
  const [isWanted, setWanted] = usePreference('notify', SWITCH, false);
  return [isWanted && canNotify && Notification.permission === 'granted', setWanted] as const;
}

function notify(title: string, options: NotificationOptions): Notification | undefined {
  try {
    const notification = new Notification(title, options);
    notification.onclick = () => focus();
    return notification;
  } catch {
    // Chrome on Android has the constructor, but shows notifications from service workers only.
    return undefined;
  }
}

/** For as long as it is mounted, it is this person's move. They hear of it if they are elsewhere. */
export function TurnAlert({ matchID, game }: { matchID: string; game: string }) {
  const { t } = useTranslation();
  const [isOn] = useNotifying();
  useEffect(() => {
    if (!isOn) return;
    let notification: Notification | undefined;
    const timer = setTimeout(() => {
      if (document.hasFocus()) return;
      notification = notify(t('yourMove'), { body: t('notify.body', { game }), tag: matchID });
    }, SETTLING_TIME);
    return () => {
      clearTimeout(timer);
      notification?.close();
    };
  }, [isOn, t, matchID, game]);
  return null;
}

export function NotifyButton() {
  const { t } = useTranslation();
  const [isOn, setWanted] = useNotifying();
  async function toggle() {
    if (isOn) return setWanted(false);
    // Cleared first, so that a wish from before a withdrawn permission is news again.
    setWanted(false);
    if ((await Notification.requestPermission()) === 'granted') setWanted(true);
    else toast(t('notify.blocked'));
  }
  return (
    <Button
      size="sm"
      icon={isOn ? Bell : BellOff}
      selected={isOn}
      tip={t('notify.tip')}
      whyNot={canNotify ? null : t('notify.unavailable')}
      onPress={toggle}
    >
      {t('notify.toggle')}
    </Button>
  );
}
