// Which of the table's tasks and remarks a board shows.
import { dequal } from 'dequal/lite';
import { tasksOf, type GameTypes, type Said, type Talk, type Task } from '../../games/core';
import { isSameAssignment } from '../../games/core/talk';
import { partnerIn, stateOf, type Table } from './tasks';

export interface ShownTalk<T extends GameTypes = GameTypes> {
  tasks: Task<T>[];
  /** Oldest first. */
  remarks: Said<T>[];
}

/** Whether a remark comments on the game's moves, and so must wait until they have been shown. */
function followsPlay({ seat, remark }: Said, { isBot }: Table): boolean {
  if (remark.kind === 'ended')
    return isBot(seat) || !['withdrawn', 'replaced'].includes(remark.cause);
  if (remark.kind === 'plan') return isBot(seat);
  return ['explain', 'justify', 'suggest', 'delay'].includes(remark.kind);
}

/** The talk as it stood before the remarks that are ahead of the playback. */
export function talkSoFar<T extends GameTypes>(
  talk: Talk<T>,
  isAhead: (said: Said<T>) => boolean,
  table: Table,
): ShownTalk<T> {
  const held = talk.remarks.filter((said) => isAhead(said) && followsPlay(said, table));
  const tasks = held.reduceRight((later, { remark }) => {
    if (remark.kind === 'plan')
      return later.filter((task) => !remark.add.some((added) => isSameAssignment(added, task)));
    if (remark.kind !== 'ended') return later;
    return [remark.task, ...later.filter((task) => !isSameAssignment(task, remark.task))];
  }, tasksOf(talk));
  return { tasks, remarks: talk.remarks.filter((said) => !held.includes(said)) };
}

/** Whether a bot tells a person what to do, other than in a hand-over with a bot. */
function isAdvice(task: Task, { isBot, types }: Table): boolean {
  if (!isBot(task.from) || isBot(task.to) || task.status === 'promised') return false;
  const partner = partnerIn(task, types);
  return partner === null || !isBot(partner);
}

/** The talk for a table that has turned hints off. */
export function withoutAdvice<T extends GameTypes>(talk: ShownTalk<T>, table: Table): ShownTalk<T> {
  const remarks = talk.remarks.flatMap((said): Said<T> | [] => {
    const { seat: from, remark } = said;
    const advises = (assignment: Pick<Task, 'to' | 'wish'>) =>
      isAdvice({ ...assignment, from, status: 'asked', firm: false, since: said.turn }, table);
    switch (remark.kind) {
      case 'suggest':
        return [];
      case 'ask':
        return advises({ to: remark.to, wish: remark.wish! }) ? [] : said;
      case 'ended':
        return isAdvice(remark.task, table) ? [] : said;
      case 'plan': {
        const add = remark.add.filter((assignment) => !advises(assignment));
        return add.length > 0 ? { ...said, remark: { ...remark, add } } : [];
      }
      default:
        return said;
    }
  });
  return { tasks: talk.tasks.filter((task) => !isAdvice(task, table)), remarks };
}

/** `essential` is what the quiet setting leaves. `repeated` is what the plan shows already. */
export type Weight = 'essential' | 'normal' | 'repeated' | 'noise';

export function weightOf({ seat, remark }: Said, table: Table): Weight {
  switch (remark.kind) {
    case 'ask':
    case 'answer':
    case 'delay':
    case 'inquire':
    case 'intend':
    case 'ping':
      return 'essential';
    case 'explain':
    case 'suggest':
      return 'normal';
    case 'plan':
    case 'justify':
      return 'repeated';
    case 'ended': {
      const { task, cause } = remark;
      if (cause === 'withdrawn' && seat === table.viewer) return 'noise';
      if (task.status !== 'planned') return cause === 'done' ? 'normal' : 'essential';
      return cause === 'done' || stateOf(task, table) === 'proposed' ? 'noise' : 'normal';
    }
  }
}

/** An answer repeats its request, so the two would say one thing twice. */
const isAnswered = ({ remark: asked }: Said, remarks: Said[]) =>
  asked.kind === 'ask' &&
  remarks.some(
    ({ seat, remark }) =>
      remark.kind === 'answer' && seat === asked.to && dequal(remark.wish, asked.wish),
  );

/** The remarks that are worth reading. */
export function worthReading(remarks: Said[], table: Table, isQuiet: boolean): Said[] {
  const weights: Weight[] = isQuiet ? ['essential'] : ['essential', 'normal'];
  return remarks.filter(
    (said) => weights.includes(weightOf(said, table)) && !isAnswered(said, remarks),
  );
}

/** Whether the viewer should see a remark even while looking at the board. */
export function concernsViewer(said: Said, table: Table): boolean {
  const { seat, remark } = said;
  const { viewer } = table;
  if (viewer === null || weightOf(said, table) !== 'essential') return false;
  if (remark.kind === 'ended') {
    const isOwnDoing = seat === viewer && remark.cause === 'replaced';
    return !isOwnDoing && [remark.task.from, remark.task.to].includes(viewer);
  }
  return 'to' in remark ? remark.to === viewer : seat !== viewer;
}
