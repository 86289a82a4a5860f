import { Pause, Play } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { LIMITS, type HeldSeat } from '../../../protocol';
import { Button, Choice, Dialog, useCompact } from '../../../ui';
import { localeFor, sayTime } from '../../../ui/say-time';
import { sayDuration, serverTime } from '../../time';
import { useAction } from '../../useAction';
import { pauseTable, resumeTable } from './api';

const DAY = 86_400_000;
const LENGTHS = [3, 7, 14, 21, LIMITS.pauseDays];

function PauseDialog({ held, onClose }: { held: HeldSeat; onClose(): void }) {
  const { t, i18n } = useTranslation(['table', 'client']);
  const { run } = useAction();
  const [days, setDays] = useState(7);
  const until = sayTime(serverTime() + days * DAY, localeFor(i18n.language));
  return (
    <Dialog
      size="sm"
      title={t('slow.pause.title')}
      onClose={onClose}
      footer={
        <>
          <Button variant="quiet" onPress={onClose}>
            {t('client:cancel')}
          </Button>
          <Button variant="primary" onPress={() => run(() => pauseTable(held, days).then(onClose))}>
            {t('slow.pause.confirm')}
          </Button>
        </>
      }
    >
      <Choice
        label={t('slow.pause.length')}
        help={t('slow.pause.help', { until })}
        options={LENGTHS.map((value) => ({ value, label: sayDuration(value * DAY) }))}
        value={days}
        onChange={setDays}
      />
    </Dialog>
  );
}

/** Pauses and resumes. It is one button, so that it keeps the keyboard's focus. */
export function PauseButton({ held, isPaused }: { held: HeldSeat; isPaused: boolean }) {
  const { t } = useTranslation('table');
  const { run } = useAction();
  const [isOpen, setOpen] = useState(false);
  const isLoneIcon = useCompact() && !isPaused;
  const label = t(isPaused ? 'slow.resume' : 'slow.pause.title');
  return (
    <>
      <Button
        size="sm"
        variant={isPaused ? 'secondary' : 'quiet'}
        icon={isPaused ? Play : Pause}
        aria-label={label}
        onPress={() => (isPaused ? run(() => resumeTable(held)) : setOpen(true))}
      >
        {isLoneIcon ? undefined : label}
      </Button>
      {isOpen && <PauseDialog held={held} onClose={() => setOpen(false)} />}
    </>
  );
}
