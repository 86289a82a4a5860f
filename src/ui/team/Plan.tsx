import { useTranslation } from 'react-i18next';
import type { Task } from '../../games/core';
import { sayAssignment } from '../../games/core/talk/words';
import { Button } from '../Button';
import type { DiseaseColor } from '../disease-colors';
import { DiseaseShape } from '../DiseaseShape';
import { useShellContext } from '../shell/context';
import styles from './plan.module.css';
import { stateOf } from './tasks';

function Entry({ task }: { task: Task }) {
  const { definition, words, translator, team } = useShellContext();
  const { t } = useTranslation('ui');
  const { to, wish } = task;
  const state = stateOf(task, team.table);
  const stateName = t(`team.state.${state}`);
  const sentence = t('team.entry', {
    task: sayAssignment(translator, words, task),
    state: stateName,
  });
  const look = { className: styles.entry, 'data-state': state, 'aria-label': sentence };
  const content = (
    <>
      {'color' in wish && <DiseaseShape color={wish.color as DiseaseColor} size={10} />}
      <span>
        {definition.team.labelOf(words, wish)} {state !== 'planned' && <small>{stateName}</small>}
      </span>
    </>
  );
  return team.canSpeak ? (
    <Button
      {...look}
      variant="bare"
      tip={sentence}
      onPress={() => team.open({ kind: 'task', to, wish })}
    >
      {content}
    </Button>
  ) : (
    <span {...look} role="img">
      {content}
    </span>
  );
}

/** A line for each seat that has tasks. */
export function Plan() {
  const { definition, seats, team } = useShellContext();
  const { t } = useTranslation('ui');
  const { tasks, canSpeak } = team;
  if (tasks.length === 0)
    return <p className={styles.empty}>{t(canSpeak ? 'team.pointingHelp' : 'team.noPlan')}</p>;
  return (
    <ul className={styles.plan} data-testid="plan">
      {[...seats.keys()]
        .filter((seat) => tasks.some(({ to }) => to === seat))
        .map((seat) => (
          <li key={seat} data-seat={seat} title={seats[seat].name}>
            <definition.team.Pawn seat={seat} size={20} />
            <div>
              {tasks
                .filter(({ to }) => to === seat)
                .map((task) => (
                  <Entry key={task.status + JSON.stringify(task.wish)} task={task} />
                ))}
            </div>
          </li>
        ))}
    </ul>
  );
}
