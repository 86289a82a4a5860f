import { MessageCircle } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChatLine } from '../../protocol';
import { Button, CloseButton } from '../../ui';
import { Card } from '../parts/Card';
import { Chat, MuteButton } from './Chat';
import styles from './chat.module.css';
import { textOf, useChat, type ChatLink } from './useChat';

const READING_TIME = 6000;

/** Where this tab has read to, which a reload should not forget. */
const readMark = (matchID: string) => `cordon.v1.chatRead.${matchID}`;

export function useMarkRead(matchID: string, { lines }: ChatLink, isInSight: boolean): number {
  const newest = lines.at(-1)?.position ?? 0;
  useEffect(() => {
    if (isInSight && newest > 0) sessionStorage.setItem(readMark(matchID), String(newest));
  }, [isInSight, matchID, newest]);
  return isInSight ? newest : Number(sessionStorage.getItem(readMark(matchID)));
}

function Preview({ line }: { line: ChatLine }) {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setOver, READING_TIME, true);
    return () => clearTimeout(timer);
  }, []);
  if (isOver) return null;
  return (
    <span className={styles.preview} data-seat={line.sender}>
      <bdi className={styles.name}>{line.name}</bdi> <bdi>{textOf(line)}</bdi>
    </span>
  );
}

/** Chat during a game: a panel beside which the board stays in use. */
export function ChatButton({ matchID, chat }: { matchID: string; chat: ChatLink }) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const readTo = useMarkRead(matchID, chat, isOpen);
  const unread = useChat(chat).shown.filter(
    ({ position, author }) => position > readTo && author !== chat.you,
  );
  const newest = unread.at(-1);

  function close() {
    setOpen(false);
    button.current!.focus();
  }
  function onKeyDown(event: KeyboardEvent) {
    // What is typed here is no shortcut of the board's.
    event.stopPropagation();
    if (event.key === 'Escape') close();
  }

  return (
    <span className={styles.anchor}>
      <Button
        ref={button}
        variant="quiet"
        size="sm"
        icon={MessageCircle}
        aria-label={newest ? t('chat.unread', { count: unread.length }) : t('chat.title')}
        aria-expanded={isOpen}
        onPress={() => setOpen(!isOpen)}
      />
      {newest && (
        <span className={styles.badge} aria-hidden>
          {unread.length}
        </span>
      )}
      <span role="status">{newest && <Preview key={newest.position} line={newest} />}</span>
      {isOpen && (
        <div className={styles.panel} onKeyDown={onKeyDown}>
          <Card
            title={t('chat.title')}
            actions={
              <span className={styles.tools}>
                <MuteButton chat={chat} />
                <CloseButton onPress={close} />
              </span>
            }
          >
            <Chat chat={chat} autoFocus />
          </Card>
        </div>
      )}
    </span>
  );
}
