import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameTypes } from '../../games/core';
import { Button } from '../Button';
import { classes } from '../classes';
import { useShellContext } from '../shell/context';
import styles from './ask.module.css';
import type { Subject } from './definition';
import { pointable } from './pointing';
import { nameOfSubject } from './subjects';

interface AskAboutProps<T extends GameTypes> {
  subject: Subject<T>;
  className?: string;
  children: ReactNode;
}

/** Makes a press on something that has no other job open the asking. The Ask button serves Tab. */
export function AskAbout<T extends GameTypes>({ subject, className, children }: AskAboutProps<T>) {
  const board = useShellContext();
  const { t } = useTranslation('ui');
  const { canSpeak, open } = board.team;
  if (!canSpeak) return <span className={classes(styles.subject, className)}>{children}</span>;
  return (
    <Button
      variant="bare"
      className={classes(styles.subject, className)}
      excludeFromTabOrder
      aria-haspopup="dialog"
      tip={t('team.askAbout', { subject: nameOfSubject(board, subject) })}
      {...pointable(subject)}
      onPress={() => open(subject)}
    >
      {children}
    </Button>
  );
}
