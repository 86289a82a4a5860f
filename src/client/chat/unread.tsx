import { useEffect, useState } from 'react';
import type { ChatLine } from '../../protocol';
import { sessionStore } from '../../ui/storage';
import styles from './chat.module.css';
import { textOf, useChat, type ChatLink } from './useChat';

const READING_TIME = 6000;

/** The key under which this tab stores the position of the last line read. */
const readMark = (matchID: string) => `cordon.v1.chatRead.${matchID}`;

/** Other people's lines since the chat was last in sight. */
export function useUnread(chat: ChatLink, isInSight: boolean): ChatLine[] {
  const { matchID } = chat;
  const { shown } = useChat(chat);
  const newest = chat.lines.at(-1)?.position ?? 0;
  useEffect(() => {
    if (isInSight && newest > 0) sessionStore.write(readMark(matchID), String(newest));
  }, [isInSight, matchID, newest]);
  const readTo = isInSight ? newest : Number(sessionStore.read(readMark(matchID)));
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
