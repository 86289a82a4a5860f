import type { TurnReview } from '../../../bots/review/types';
import type { Voice } from '../../games/core';
import type { Playthrough } from '../../records';
import type { DescribePlan } from '../../ui';

/** A record as a file, whether it came from one, from a table or from a save. */
export interface RecordSource {
  bytes: Uint8Array;
  fileName: string;
}

export const asFile = (record: { game: string }, id: string): RecordSource => ({
  bytes: new TextEncoder().encode(JSON.stringify(record)),
  fileName: `cordon-${record.game}-${id}.json`,
});

export interface Analysis {
  /** By turn, as far as it has come. */
  reviews: TurnReview[];
  status: 'working' | 'done' | 'failed';
}

/** What every part of the viewer's panel is about. */
export interface Review extends Analysis {
  playthrough: Playthrough;
  voice: Voice;
  describePlan: DescribePlan;
  /** By seat. A file names nobody. */
  names?: string[];
}
