import type { Task, TaskRules } from '../../core/talk';
import type { Pandemic } from '../rules';
import { rulesOut } from './conflicts';
import { lapseOf } from './lapses';
import { isOutdated } from './suggestions';

function roundsOf({ from, to, wish, status }: Task<Pandemic>): number {
  if (wish.type === 'keep' || wish.type === 'collect' || wish.type === 'save') return Infinity;
  // An event that is proposed is for this very turn.
  if (wish.type === 'play') return status === 'planned' && from !== to ? 0 : 1;
  return status === 'planned' ? 2 : 3;
}

export const taskRules: TaskRules<Pandemic> = { lapseOf, rulesOut, roundsOf, isOutdated };
