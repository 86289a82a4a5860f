import { MapPin, MessageCircleQuestion } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { GameTypes, Remark, Seat, Task } from '../../games/core';
import { isSameAssignment, type Assignment } from '../../games/core/talk';
import { sayPoint, sayRemark } from '../../games/core/talk/words';
import { Button } from '../Button';
import { useShellContext } from '../shell/context';
import styles from './ask.module.css';
import type { Subject } from './definition';
import { assign } from './tasks';

interface DoerButtonProps {
  seat: Seat;
  /** What the press will say. */
  label: string;
  onPress(): void;
}

/** Chooses who is to do something. */
export function DoerButton({ seat, label, onPress }: DoerButtonProps) {
  const { definition, viewer, nameOf } = useShellContext();
  const { t } = useTranslation('ui');
  return (
    <Button size="sm" className={styles.doer} aria-label={label} onPress={onPress}>
      <definition.team.Pawn seat={seat} size={18} />
      <bdi>{seat === viewer ? t('team.iWill') : nameOf(seat)}</bdi>
    </Button>
  );
}

/** A plan or a proposal can still be asked for, or taken up. */
const isSettled = (task: Task, viewer: Seat) =>
  task.status !== 'planned' || (task.from === viewer && task.to === viewer);

interface AskOptionsProps<T extends GameTypes> {
  subject: Subject<T>;
  /** Called once something has been said. */
  onDone?(): void;
}

/** What can be said about a subject: a line for each wish, with a button for each who could do it. */
export function AskOptions<T extends GameTypes>({ subject, onDone }: AskOptionsProps<T>) {
  const { definition, view, viewer, words, translator, team } = useShellContext();
  const { t } = useTranslation('ui');
  if (!team.canSpeak || viewer === null) return null;

  function speak(remark: Remark) {
    team.speak(remark);
    onDone?.();
  }
  const phraseOf = ({ wish }: Assignment) => sayPoint(words, 'wish', wish);
  const choice = (option: Assignment) => {
    const remark = assign(viewer, option, definition.team);
    const label =
      remark.kind === 'ask'
        ? sayRemark(translator, words, { ...remark, firm: false })
        : t('team.intention', { wish: phraseOf(option) });
    return { label, onPress: () => speak(remark) };
  };
  const options = definition.team
    .optionsAbout(view, viewer, subject)
    .filter((option) =>
      team.tasks.every((task) => !isSameAssignment(task, option) || !isSettled(task, viewer)),
    );
  const phrases = [...new Set(options.map(phraseOf))];
  const teammate = subject.kind === 'seat' && subject.seat !== viewer ? subject.seat : null;

  return (
    <div className={styles.options} data-testid="ask-options">
      {teammate !== null && (
        <Button
          size="sm"
          icon={MessageCircleQuestion}
          className={styles.extra}
          onPress={() => speak({ kind: 'inquire', to: teammate })}
        >
          {t('team.inquire')}
        </Button>
      )}
      {phrases.map((phrase) => (
        <div key={phrase} className={styles.option}>
          <p aria-hidden>{phrase}</p>
          <div className={styles.doers}>
            {options
              .filter((option) => phraseOf(option) === phrase)
              .map((option) => (
                <DoerButton key={option.to} seat={option.to} {...choice(option)} />
              ))}
          </div>
        </div>
      ))}
      {subject.kind === 'place' ? (
        <Button
          size="sm"
          icon={MapPin}
          className={styles.extra}
          onPress={() => speak({ kind: 'ping', at: subject.at })}
        >
          {t('team.ping')}
        </Button>
      ) : (
        options.length === 0 &&
        teammate === null && <p className={styles.aside}>{t('team.nothingToAsk')}</p>
      )}
    </div>
  );
}
