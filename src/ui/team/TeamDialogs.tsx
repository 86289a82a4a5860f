import { useEffect } from 'react';
import { isSameAssignment } from '../../games/core/talk';
import { useShellContext } from '../shell/context';
import { AskDialog } from './AskDialog';
import { usePointing } from './pointing';
import { TaskDialog } from './TaskDialog';

/** Opens the asking when the player points, and shows the dialog that is open. */
export function TeamDialogs() {
  const { topic, tasks, open, close } = useShellContext().team;
  usePointing(open);
  const task = topic?.kind === 'task' && tasks.find((each) => isSameAssignment(each, topic));
  const hasEnded = task === undefined;
  useEffect(() => {
    if (hasEnded) close();
  }, [hasEnded, close]);

  if (!topic) return null;
  if (topic.kind === 'task') return task && <TaskDialog task={task} />;
  return <AskDialog subject={topic.kind === 'anything' ? null : topic} />;
}
