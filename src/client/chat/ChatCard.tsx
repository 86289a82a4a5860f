import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../parts/Card';
import { Chat, MuteButton } from './Chat';
import { UnreadPreview, useUnread } from './unread';
import type { ChatLink } from './useChat';

/** Chat in the waiting room, where it often lies below the edge of the window. */
export function ChatCard({ chat }: { chat: ChatLink }) {
  const { t } = useTranslation();
  const card = useRef<HTMLDivElement>(null);
  const [isInSight, setInSight] = useState(false);
  useEffect(() => {
    // The newest line is near the card's bottom.
    const threshold = 0.75;
    const observer = new IntersectionObserver(
      (changes) => setInSight(changes.at(-1)!.intersectionRatio >= threshold),
      { threshold },
    );
    observer.observe(card.current!);
    return () => observer.disconnect();
  }, []);
  const unread = useUnread(chat, isInSight);

  return (
    <div ref={card}>
      <Card title={t('chat.title')} actions={<MuteButton chat={chat} />}>
        <Chat chat={chat} />
      </Card>
      {/* The log itself tells a screen reader. */}
      <span aria-hidden>
        <UnreadPreview line={unread.at(-1)} />
      </span>
    </div>
  );
}
