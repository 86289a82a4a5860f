import { ArrowLeft, ArrowRight, LocateFixed, Play } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui';
import styles from './Coach.module.css';
import type { Course } from './course';
import type { Progress } from './useProgress';

interface CoachProps {
  course: Course;
  progress: Progress;
  /** What to offer once the lesson is over. */
  onward: ReactNode;
}

function focusSpotlight() {
  const control = [...document.querySelectorAll<HTMLElement>('[data-spotlight]')].at(-1);
  control?.focus({ focusVisible: true } as FocusOptions);
}

export function Coach({ course, progress, onward }: CoachProps) {
  const { t } = useTranslation('learn');
  const { t: say } = useTranslation(`${course.game.rules.name}/lesson`);
  const { place, step, part, slips } = progress;
  const [firstPlace] = useState(place);
  const wordsId = useId();
  const words = useRef<HTMLDivElement>(null);
  const mainButton = useRef<HTMLButtonElement>(null);

  // Whatever was just pressed on the board, Enter always does the next thing.
  useEffect(() => {
    words.current!.scrollTop = 0;
    mainButton.current?.focus({ preventScroll: true });
  }, [place]);

  const counts = { number: place.step + 1, count: course.lesson.steps.length };
  const task = () => say(`step.${step.id}.task`);
  const main =
    part === 'move'
      ? { children: t('show'), icon: LocateFixed, onPress: focusSpotlight }
      : part === 'watch'
        ? { children: task(), icon: Play, onPress: progress.next }
        : { children: t('next'), icon: ArrowRight, onPress: progress.next };
  const slip =
    part === 'move'
      ? `${t('offScript.move')} ${task()}`
      : t('offScript.button', { button: main.children });

  return (
    <section className={styles.coach} aria-label={t('coach')} data-step={step.id}>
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
          <h2>{say(`step.${step.id}.title`)}</h2>
          <span aria-hidden>{t('shortProgress', counts)}</span>
        </div>
        <p>{say(`step.${step.id}.text`)}</p>
      </div>
      <div aria-live="polite">
        {slips > 0 ? (
          <p key={slips} className={styles.slip} data-testid="slip">
            {slip}
          </p>
        ) : (
          part === 'move' && (
            <p key={step.id} className={styles.task}>
              {place.made > 0 && `${t('goOn')} `}
              {task()}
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
          whyNot={place.step === 0 ? t('atStart') : null}
          onPress={progress.back}
        />
        {part === 'move' && (
          <Button variant="quiet" size="sm" onPress={progress.next}>
            {t('doIt')}
          </Button>
        )}
        {part === 'done' ? (
          onward
        ) : (
          <Button
            {...main}
            ref={mainButton}
            size="sm"
            variant={part === 'move' ? 'secondary' : 'primary'}
            // A live region speaks only of changes, so the first step is read with the button.
            aria-describedby={place === firstPlace ? wordsId : undefined}
          />
        )}
      </div>
    </section>
  );
}
