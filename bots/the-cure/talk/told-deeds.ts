// Which deeds of a plan are worth a word.
import type { PlayView, Task } from '../../../src/games/core';
import type { Wish } from '../../../src/games/core/talk';
import { alarmChance, REGION_LIMIT, type TheCure } from '../../../src/games/the-cure/rules';
import { placesOf } from '../../../src/games/the-cure/talk';
import type { Position } from '../model/position';
import { isMeansOf, type CureDeed } from './deeds';

type CureTask = Task<TheCure>;
type DeedType = CureDeed['type'];

export interface ToldDeed {
  deed: CureDeed;
  /** The task for whose sake it was done. */
  task?: CureTask;
  /** It is left out if the bot has said enough in this turn. */
  isOptional: boolean;
}

const ALWAYS_TOLD: DeedType[] = ['lifted', 'fetched', 'gave', 'bought', 'tried'];
const TOLD_IF_ROOM: DeedType[] = ['risked', 'stopped', 'treatedIn', 'sampled', 'moved', 'cleared'];

const WISHES_SERVED: Partial<Record<DeedType, Wish<TheCure>['type'][]>> = {
  treatedIn: ['treat'],
  sampled: ['sample', 'collect'],
  cleared: ['clear'],
  gave: ['give', 'handOver', 'send'],
  lifted: ['lift'],
  bought: ['buy'],
  tried: ['cure'],
};

function serves(deed: CureDeed, task: CureTask, speaker: number): boolean {
  const { to, wish } = task;
  if (deed.type === 'moved' && (to === speaker || task.status === 'planned'))
    return placesOf(task).some(({ pawn, region }) => pawn === speaker && region === deed.region);
  if (to !== speaker) return false;
  if (wish.type === 'luck') return deed.type === (wish.level === 'bold' ? 'risked' : 'stopped');
  const fields: Record<string, unknown> = { ...deed, type: wish.type };
  return (
    WISHES_SERVED[deed.type]?.includes(wish.type) === true &&
    Object.entries(wish).every(([field, value]) => (fields[field] ?? value) === value)
  );
}

function matters(deed: CureDeed, deeds: CureDeed[], view: PlayView<TheCure>): boolean {
  switch (deed.type) {
    case 'treatedIn':
      return Object.values(view.regions[deed.region]).includes(REGION_LIMIT);
    case 'sampled':
      return !deeds.some(({ type }) => type === 'tried' || type === 'gave');
    case 'stopped':
      return alarmChance(view, 1) > 0;
    case 'moved':
    case 'cleared':
      return false;
    default:
      return true;
  }
}

/** The weightiest first. A purchase that only served another deed is told with that deed. */
export const toldDeeds = (
  view: PlayView<TheCure>,
  after: Position,
  deeds: CureDeed[],
  swayedBy: CureTask[],
): ToldDeed[] =>
  [...ALWAYS_TOLD, ...TOLD_IF_ROOM]
    .flatMap((type) => deeds.filter((deed) => deed.type === type))
    .filter((deed) => !deeds.some((other) => isMeansOf(deed, other, after)))
    .map((deed) => ({
      deed,
      task: swayedBy.find((task) => serves(deed, task, view.current)),
      isOptional: !ALWAYS_TOLD.includes(deed.type),
    }))
    .filter(({ deed, task }) => task || matters(deed, deeds, view));
