import { Bell, BellOff } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, toast } from '../../ui';
import { wantsNotices } from '../parts/turnAlerts';
import { ensurePerson } from '../person/sync';
import { statusKeys, useNoticeState } from './push-state';
import { syncPush } from './subscription';

export function useNoticeStatus() {
  const { t } = useTranslation('notices');
  const state = useNoticeState();
  const sentences = statusKeys(state).map((key) => t(key));
  return { ...state, status: sentences.join(' ') };
}

/** The one switch for all of this person's tables. */
export default function NotifyButton({ isExplained = false }) {
  const { t } = useTranslation('notices');
  const { isOn, push, obstacle, status } = useNoticeStatus();
  // From a press that asks for notices on, each step towards them is told.
  const [requests, setRequests] = useState(0);
  useEffect(() => {
    if (requests > 0 && !isExplained) toast(status);
  }, [requests, isExplained, status]);

  async function toggle() {
    // Safari asks only while the tap is being handled.
    const permission = isOn ? undefined : await Notification.requestPermission();
    // If this fails so does the subscription, and the status says so.
    if (permission === 'granted') await ensurePerson().catch(() => {});
    wantsNotices.write(permission === 'granted');
    setRequests((count) => (!permission || permission === 'default' ? 0 : count + 1));
    if (permission === 'default') return toast(t('notAllowed'));
    await syncPush();
  }

  return (
    <Button
      size="sm"
      icon={isOn ? Bell : BellOff}
      selected={isOn}
      tip={isExplained ? undefined : status}
      whyNot={obstacle && status}
      onPress={toggle}
    >
      {t(isOn && push !== 'on' ? 'toggleTabOnly' : 'toggle')}
    </Button>
  );
}
