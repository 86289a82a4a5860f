import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Said } from '../../games/core';
import { CloseButton } from '../CloseButton';
import { useShellContext } from '../shell/context';
import { RemarkLine } from './RemarkLine';
import { concernsViewer } from './shown-talk';
import styles from './talk.module.css';
import { overrule, requestIn } from './tasks';

/** In milliseconds. */
const READING_TIME = 9000;

interface NoticeProps {
  said: Said;
  /** It offers a choice, so it does not go by itself. */
  stays: boolean;
  onClose(): void;
}

function Notice({ said, stays, onClose }: NoticeProps) {
  const { t } = useTranslation('ui');
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const timer = stays ? undefined : setTimeout(close, READING_TIME);
    return () => clearTimeout(timer);
  }, [stays]);
  return (
    <div className={styles.notice} data-testid="notices">
      <RemarkLine said={said} />
      <CloseButton label={t('dismiss')} onPress={onClose} />
    </div>
  );
}

/** Shows over the play area what is said to the viewer: one remark at a time, newest first. */
export function Notices() {
  const { view, viewer, team } = useShellContext();
  const { remarks, tasks, table, canSpeak } = team;
  const [openedAt] = useState(view.talk.lastId);
  const [closed, setClosed] = useState<string[]>([]);
  if (!canSpeak) return null;

  // Several people may share the device.
  const keyOf = ({ id }: Said) => `${viewer} ${id}`;
  const isQuestion = (said: Said) => said.remark.kind === 'inquire' || !!requestIn(said, tasks);
  const isNews = (said: Said) => said.id > openedAt && said.remark.kind !== 'ask';
  const unread = remarks.filter(
    (each) =>
      concernsViewer(each, table) &&
      (isQuestion(each) || isNews(each)) &&
      !closed.includes(keyOf(each)),
  );
  // An answer comes before the news of what it has replaced.
  const said = unread.findLast(({ remark }) => remark.kind === 'answer') ?? unread.at(-1);
  if (!said) return null;
  return (
    <Notice
      key={keyOf(said)}
      said={said}
      stays={isQuestion(said) || (!!overrule(said, tasks, table) && said.turn === view.turn)}
      onClose={() => setClosed([...closed, keyOf(said)])}
    />
  );
}
