import { Bell, BellOff } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, toast, usePreference } from '../../ui';
import { SWITCH } from '../../ui/preferences';

/** A notification waits this long, since a board may pass in a window automatically. */
const NOTIFY_DELAY = 1500;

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

/** Mount this while it is the player's move. It notifies them unless the page has the focus. */
export function TurnAlert({ matchID, game }: { matchID: string; game: string }) {
  const { t } = useTranslation();
  const [isOn] = useNotifying();
  useEffect(() => {
    if (!isOn) return;
    let notification: Notification | undefined;
    const timer = setTimeout(() => {
      if (document.hasFocus()) return;
      notification = notify(t('yourMove'), { body: t('notify.body', { game }), tag: matchID });
    }, NOTIFY_DELAY);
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
    // The preference may still be on from before a withdrawn permission, and must change to redraw.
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
