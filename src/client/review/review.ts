import type { TurnReview } from '../../../bots/review/types';
import type { Translator } from '../../games/core';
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
  /** One for each turn that has been analyzed so far. */
  reviews: TurnReview[];
  status: 'working' | 'done' | 'failed';
}

/** A game under review, as every part of the viewer's panel gets it. */
export interface Review extends Analysis {
  playthrough: Playthrough;
  translator: Translator;
  describePlan: DescribePlan;
  /** The players' names, by seat. A file has none. */
  names?: string[];
}
