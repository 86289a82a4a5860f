import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { tablePath } from '../api';
import { useNoticeState } from './push-state';

/** A notification waits this long, since a board may pass in a window automatically. */
const NOTIFY_DELAY = 1500;

/** Mount this while it is the player's move. Where no push arrives, the page notifies them itself. */
export default function TurnAlert({ matchID, game }: { matchID: string; game: string }) {
  const { t } = useTranslation(['notices', 'client']);
  const { fromTab } = useNoticeState();
  useEffect(() => {
    if (!fromTab) return;
    let notification: Notification | undefined;
    const timer = setTimeout(() => {
      if (document.hasFocus()) return;
      const options = { body: t('waiting', { game }), tag: tablePath(matchID) };
      notification = new Notification(t('client:yourMove'), options);
      notification.onclick = () => focus();
    }, NOTIFY_DELAY);
    return () => {
      clearTimeout(timer);
      notification?.close();
    };
  }, [fromTab, t, matchID, game]);
  return null;
}
