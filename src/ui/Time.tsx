import { useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { localeFor, sayTime } from './say-time';
import styles from './Time.module.css';

/** After midnight, a time that was today's needs its day. */
function everyMinute(onChange: () => void) {
  const timer = setInterval(onChange, 60_000);
  return () => clearInterval(timer);
}

function KnownTime({ at }: { at: number }) {
  const { i18n } = useTranslation('ui');
  const text = useSyncExternalStore(everyMinute, () => sayTime(at, localeFor(i18n.language)));
  return (
    <time className={styles.time} dateTime={new Date(at).toISOString()}>
      {text}
    </time>
  );
}

/** When a line of the log or the chat came about, if that is known. It floats to the line's end. */
export const Time = ({ at }: { at?: number }) => at !== undefined && <KnownTime at={at} />;
