import { useEffect, useState } from 'react';
import type { ChatLine } from '../../protocol';
import { useVisible } from '../parts/useVisible';
import styles from './chat.module.css';
import { textOf, useChat, type ChatLink } from './useChat';

const READING_TIME = 6000;

/** Other people's lines since the chat was last in sight. */
export function useUnread(chat: ChatLink, isOpen: boolean): ChatLine[] {
  const { note } = chat.seen;
  const isInSight = useVisible() && isOpen;
  const { shown } = useChat(chat);
  const newest = chat.lines.at(-1)?.position ?? 0;
  useEffect(() => {
    if (isInSight && newest > 0) note({ chat: newest });
  }, [isInSight, note, newest]);
  const readTo = isInSight ? newest : (chat.seen.chat ?? 0);
  return shown.filter(({ position, author }) => position > readTo && author !== chat.you);
}

/** Shows each line for a few seconds, in a corner of the window. */
export function UnreadPreview({ line }: { line: ChatLine | undefined }) {
  const position = line?.position;
  const [expired, setExpired] = useState<number>();
  useEffect(() => {
    const timer = setTimeout(setExpired, READING_TIME, position);
    return () => clearTimeout(timer);
  }, [position]);
  if (!line || position === expired) return null;
  return (
    <span className={styles.preview} data-seat={line.sender}>
      <bdi className={styles.name}>{line.name}</bdi> <bdi>{textOf(line)}</bdi>
    </span>
  );
}
