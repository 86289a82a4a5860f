import { useTranslation } from 'react-i18next';
import type { Task } from '../../games/core';
import { Button } from '../Button';
import { useShellContext } from '../shell/context';
import { repliesTo } from './tasks';

/** A button for each thing that the viewer can say about a task. */
export function Replies({ task }: { task: Task }) {
  const { table, speak } = useShellContext().team;
  const { t } = useTranslation('ui');
  return repliesTo(task, table).map(({ name, remark }) => (
    <Button
      key={name}
      size="sm"
      variant={name === 'yes' || name === 'takeUp' ? 'primary' : 'secondary'}
      onPress={() => speak(remark)}
    >
      {t(`team.reply.${name}`)}
    </Button>
  ));
}
