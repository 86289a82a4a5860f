import { useTranslation } from 'react-i18next';
import type { Seat, Task } from '../../games/core';
import { Button } from '../Button';
import type { DiseaseColor } from '../disease-colors';
import { DiseaseShape } from '../DiseaseShape';
import { useShellContext } from '../shell/context';
import styles from './plan.module.css';
import { sayTask, stateOf, TASK_STATES } from './tasks';

function Entry({ task }: { task: Task }) {
  const { definition, view, words, translator, team } = useShellContext();
  const { from, to, wish } = task;
  const sentence = sayTask(translator, words, task, team.table);
  const look = {
    className: styles.entry,
    'data-state': stateOf(task, team.table),
    'aria-label': sentence,
  };
  const content = (
    <>
      {'color' in wish && <DiseaseShape color={wish.color as DiseaseColor} size={10} />}
      {definition.team.labelOf(words, wish, { from, at: definition.team.placeOf(view, task) })}
    </>
  );
  const open = () => team.open({ kind: 'task', to, wish });
  return team.canSpeak ? (
    <Button {...look} variant="bare" tip={sentence} onPress={open}>
      {content}
    </Button>
  ) : (
    <span {...look} role="img">
      {content}
    </span>
  );
}

/** A seat's tasks. Those in one state follow its name, which plain intentions go without. */
function Line({ seat }: { seat: Seat }) {
  const { definition, team } = useShellContext();
  const { t } = useTranslation('ui');
  const groups = TASK_STATES.map((state) => ({
    state,
    tasks: team.tasks.filter((task) => task.to === seat && stateOf(task, team.table) === state),
  })).filter(({ tasks }) => tasks.length > 0);
  if (groups.length === 0) return null;
  return (
    <li data-seat={seat}>
      <definition.team.Pawn seat={seat} size={20} />
      <div>
        {groups.flatMap(({ state, tasks }) =>
          tasks.map((task, index) => (
            <span key={state + JSON.stringify(task.wish)} className={styles.item}>
              {index === 0 && state !== 'planned' && (
                <small aria-hidden>{t(`team.state.${state}`)}</small>
              )}
              <Entry task={task} />
            </span>
          )),
        )}
      </div>
    </li>
  );
}

export function Plan() {
  const { seats, team } = useShellContext();
  const { t } = useTranslation('ui');
  if (team.tasks.length === 0)
    return <p className={styles.empty}>{t(team.canSpeak ? 'team.pointingHelp' : 'team.noPlan')}</p>;
  return (
    <ul className={styles.plan} data-testid="plan">
      {seats.map((_, seat) => (
        <Line key={seat} seat={seat} />
      ))}
    </ul>
  );
}
