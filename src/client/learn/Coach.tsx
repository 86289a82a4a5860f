import { ArrowLeft, ArrowRight, FastForward, LocateFixed, Play } from 'lucide-react';
import { use, useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { Trans, useTranslation } from 'react-i18next';
import { Button, type Signs } from '../../ui';
import { PlaybackContext } from '../../ui/playback/context';
import styles from './Coach.module.css';
import type { Timeline } from './timeline';
import type { Progress } from './useProgress';

interface CoachProps {
  timeline: Timeline;
  signs: Signs;
  progress: Progress;
  /** The button that starts a real game, once the lesson is over. */
  playButton: ReactNode;
}

function focusSpotlight() {
  const control = [...document.querySelectorAll<HTMLElement>('[data-spotlight]')].at(-1);
  control?.focus({ focusVisible: true } as FocusOptions);
}

/** `value`, but held back while the board plays: the words must not give away what it will show. */
function useOnceShown<Value>(value: Value, playing: boolean): Value {
  const [shown, setShown] = useState(value);
  if (!playing && shown !== value) setShown(value);
  return playing ? shown : value;
}

export function Coach({ timeline, signs, progress, playButton }: CoachProps) {
  const { t } = useTranslation('learn');
  const { t: say } = useTranslation(`${timeline.game.rules.name}/lesson`);
  const { playing, skip } = use(PlaybackContext);
  const cursor = useOnceShown(progress.cursor, playing);
  const [firstCursor] = useState(cursor);
  const wordsId = useId();
  const words = useRef<HTMLDivElement>(null);
  const mainButton = useRef<HTMLButtonElement>(null);

  // Whatever was just pressed on the board, Enter always does the next thing.
  useEffect(() => {
    words.current!.scrollTop = 0;
    mainButton.current?.focus({ preventScroll: true });
  }, [cursor]);

  const { id } = timeline.lesson.steps[cursor.step];
  const part = timeline.partAt(cursor);
  const counts = { number: cursor.step + 1, count: timeline.lesson.steps.length };
  const task = () => say(`step.${id}.task`);

  function main() {
    if (part === 'move')
      return { children: t('show'), icon: LocateFixed, onPress: playing ? skip : focusSpotlight };
    if (playing) return { children: t('skip'), icon: FastForward, onPress: skip };
    if (part === 'watch') return { children: task(), icon: Play, onPress: progress.next };
    return { children: t('next'), icon: ArrowRight, onPress: progress.next };
  }

  return (
    <section className={styles.coach} aria-label={t('coach')} data-step={id}>
      <progress value={counts.number} max={counts.count} aria-label={t('progress', counts)} />
      <div
        ref={words}
        id={wordsId}
        className={styles.words}
        tabIndex={0}
        aria-live="polite"
        aria-atomic
      >
        <div className={styles.heading}>
          <h2>{say(`step.${id}.title`)}</h2>
          <span aria-hidden>{t('shortProgress', counts)}</span>
        </div>
        <p>
          <Trans t={say} i18nKey={`step.${id}.text`} components={signs} />
        </p>
      </div>
      <div aria-live="polite">
        {progress.mistakes > 0 && !playing ? (
          <p key={progress.mistakes} className={styles.mistake} data-testid="slip">
            {part === 'move'
              ? `${t('offScript.move')} ${task()}`
              : t('offScript.button', { button: main().children })}
          </p>
        ) : (
          part === 'move' && (
            <p key={id} className={styles.task} data-done={playing || undefined}>
              {cursor.made > 0 ? `${t('goOn')} ${task()}` : task()}
            </p>
          )
        )}
      </div>
      <div className={styles.buttons}>
        <Button
          variant="quiet"
          size="sm"
          icon={ArrowLeft}
          aria-label={t('back')}
          whyNot={cursor.step === 0 ? t('atStart') : null}
          onPress={progress.back}
        />
        {part === 'move' && (
          <Button variant="quiet" size="sm" onPress={playing ? skip : progress.next}>
            {t('doIt')}
          </Button>
        )}
        {part === 'done' ? (
          playButton
        ) : (
          <Button
            {...main()}
            ref={mainButton}
            size="sm"
            variant={part === 'move' || playing ? 'secondary' : 'primary'}
            // A live region speaks only of changes, so the first step is read with the button.
            aria-describedby={cursor === firstCursor ? wordsId : undefined}
          />
        )}
      </div>
    </section>
  );
}
