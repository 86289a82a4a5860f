import { SendHorizontal, Volume2, VolumeX } from 'lucide-react';
import { useLayoutEffect, useRef, type FormEvent } from 'react';
import { Input, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { TEXT_LIMITS } from '../../text-limits';
import { Button, toastFailure } from '../../ui';
import { Time } from '../../ui/Time';
import { Note } from '../parts/Card';
import field from '../parts/Field.module.css';
import { limitedText } from '../parts/limited-text';
import { sayProblem } from '../problems';
import styles from './chat.module.css';
import { textOf, useChat, type ChatLink } from './useChat';
import { useUnsentLine } from './useUnsentLine';

export function MuteButton({ chat }: { chat: ChatLink }) {
  const { t } = useTranslation();
  const { isSilenced, setSilenced } = useChat(chat);
  return (
    <Button
      variant="quiet"
      size="sm"
      icon={isSilenced ? Volume2 : VolumeX}
      onPress={() => setSilenced(!isSilenced)}
    >
      {t(isSilenced ? 'chat.unmuteAll' : 'chat.muteAll')}
    </Button>
  );
}

export function Chat({ chat, autoFocus }: { chat: ChatLink; autoFocus?: boolean }) {
  const { t } = useTranslation();
  const { shown, isSilenced, mutedHere, mute, unmute } = useChat(chat);
  const log = useRef<HTMLDivElement>(null);
  const newest = shown.at(-1)?.position;
  // One button a person, or the keyboard would stop at every line.
  const latestOf = new Map(shown.map((line) => [line.author, line]));
  useLayoutEffect(() => {
    log.current!.scrollTop = log.current!.scrollHeight;
  }, [newest]);

  return (
    <>
      <div ref={log} className={styles.lines} role="log" aria-label={t('chat.lines')} tabIndex={0}>
        {shown.length === 0 && !isSilenced && <Note>{t('chat.empty')}</Note>}
        {shown.map((line) => (
          <div key={line.position} className={styles.line} data-seat={line.sender}>
            <p>
              <Time at={line.at} /> <bdi className={styles.name}>{line.name}</bdi>{' '}
              <bdi>{textOf(line)}</bdi>
            </p>
            {line.author !== chat.you && latestOf.get(line.author) === line && (
              <Button
                variant="quiet"
                size="sm"
                icon={VolumeX}
                aria-label={t('chat.mute', { name: line.name })}
                onPress={() => mute(line.author)}
              />
            )}
          </div>
        ))}
      </div>
      {isSilenced && <Note>{t('chat.silenced')}</Note>}
      {mutedHere.map(([author, name]) => (
        <Button key={author} size="sm" icon={Volume2} onPress={() => unmute(author)}>
          {t('chat.unmute', { name })}
        </Button>
      ))}
      {chat.say ? (
        <Composer matchID={chat.matchID} say={chat.say} autoFocus={autoFocus} />
      ) : (
        <Note>{t('chat.watching')}</Note>
      )}
    </>
  );
}

interface ComposerProps {
  matchID: string;
  say: NonNullable<ChatLink['say']>;
  autoFocus?: boolean;
}

function Composer({ matchID, say, autoFocus }: ComposerProps) {
  const { t } = useTranslation();
  const { text, change, restore } = useUnsentLine(matchID);
  async function submit(event: FormEvent) {
    event.preventDefault();
    if (!text.trim()) return;
    change('');
    const problem = await say(text.trim());
    toastFailure(problem && sayProblem(problem));
    if (problem) restore(text);
  }
  return (
    <form className={field.row} onSubmit={submit}>
      <TextField
        className={field.field}
        aria-label={t('chat.message')}
        {...limitedText(TEXT_LIMITS.chat, text, change)}
        autoComplete="off"
        autoFocus={autoFocus}
      >
        <Input placeholder={t('chat.placeholder')} enterKeyHint="send" />
      </TextField>
      <Button type="submit" icon={SendHorizontal} aria-label={t('chat.send')} />
    </form>
  );
}
