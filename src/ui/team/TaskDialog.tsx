import { useTranslation } from 'react-i18next';
import type { Task } from '../../games/core';
import { sayAssignment } from '../../games/core/talk/words';
import { Dialog } from '../Dialog';
import { useShellContext } from '../shell/context';
import styles from './ask.module.css';
import { DoerButton } from './AskOptions';
import { Replies } from './Replies';
import { assign, stateOf, withdraw } from './tasks';

/** One entry of the plan, to answer, accept, insist on, remove or give to another. */
export function TaskDialog({ task }: { task: Task }) {
  const { viewer, seats, words, translator, nameOf, team } = useShellContext();
  const { t } = useTranslation('ui');
  const { table, speak, close } = team;
  const others = [...seats.keys()].filter((seat) => seat !== task.to);

  return (
    <Dialog
      size="sm"
      title={sayAssignment(translator, words, task)}
      onClose={close}
      footer={<Replies task={task} />}
    >
      <div className={styles.form}>
        <p>
          {t(`team.standing.${stateOf(task, table)}`, {
            from: nameOf(task.from),
            to: nameOf(task.to),
          })}
        </p>
        {table.types.transferable.includes(task.wish.type) && (
          <div className={styles.option}>
            <p aria-hidden>{t('team.instead')}</p>
            <div className={styles.doers}>
              {others.map((to) => (
                <DoerButton
                  key={to}
                  seat={to}
                  label={
                    to === viewer ? t('team.takeOver') : t('team.giveTo', { name: nameOf(to) })
                  }
                  onPress={() =>
                    speak(withdraw(task), assign(viewer!, { ...task, to }, table.types))
                  }
                />
              ))}
            </div>
          </div>
        )}
      </div>
    </Dialog>
  );
}
