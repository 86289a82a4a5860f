import { MessageCircle } from 'lucide-react';
import { useRef, useState, type KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, CloseButton } from '../../ui';
import { Card } from '../parts/Card';
import { Chat, MuteButton } from './Chat';
import styles from './chat.module.css';
import { UnreadPreview, useUnread } from './unread';
import type { ChatLink } from './useChat';

/** Chat during a game: a panel beside which the board stays in use. */
export function ChatButton({ chat }: { chat: ChatLink }) {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const unread = useUnread(chat, isOpen);
  const newest = unread.at(-1);

  function close() {
    setOpen(false);
    button.current!.focus();
  }
  function onKeyDown(event: KeyboardEvent) {
    // Keys typed in the chat must not trigger the board's shortcuts.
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
      <span role="status">
        <UnreadPreview line={newest} />
      </span>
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
