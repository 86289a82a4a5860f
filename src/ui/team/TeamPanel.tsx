import { MessageCircleOff, MessageCirclePlus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '../Button';
import { Panel } from '../Panel';
import { useQuietTalk } from '../preferences';
import { useShellContext } from '../shell/context';
import { Plan } from './Plan';
import { RemarkLine } from './RemarkLine';
import { worthReading } from './shown-talk';
import styles from './talk.module.css';

/** Newest first. */
function Talk() {
  const { team } = useShellContext();
  const { t } = useTranslation('ui');
  const [isQuiet] = useQuietTalk();
  const remarks = worthReading(team.remarks, team.table, isQuiet).toReversed();
  return (
    <div
      className={styles.talk}
      data-testid="talk"
      role="log"
      // `useSpokenTalk` speaks, also while the panel is out of sight.
      aria-live="off"
      aria-label={t('team.talk')}
      tabIndex={0}
    >
      {remarks.map((said) => (
        <RemarkLine key={said.id} said={said} />
      ))}
    </div>
  );
}

function Tools() {
  const { seats, team } = useShellContext();
  const { t } = useTranslation('ui');
  const [isQuiet, setQuiet] = useQuietTalk();
  return (
    <div className={styles.tools}>
      {seats.some(({ kind }) => kind === 'bot') && (
        <Button
          variant="quiet"
          size="sm"
          icon={MessageCircleOff}
          aria-label={t('team.quiet')}
          tip={t('team.quietTip')}
          selected={isQuiet}
          onPress={() => setQuiet(!isQuiet)}
        />
      )}
      {team.canSpeak && (
        <Button
          size="sm"
          icon={MessageCirclePlus}
          data-shortcut="m"
          onPress={() => team.open({ kind: 'anything' })}
        >
          {t('team.ask')}
        </Button>
      )}
    </div>
  );
}

/** The team plan, and what has been said. `brief` leaves out the talk. */
export function TeamPanel({ brief = false }: { brief?: boolean }) {
  const { team, isDisplay } = useShellContext();
  const { t } = useTranslation('ui');
  if (!team.isShown) return null;
  return (
    <Panel title={t('team.title')} className={styles.panel} actions={!isDisplay && <Tools />}>
      <Plan />
      {!brief && <Talk />}
    </Panel>
  );
}
