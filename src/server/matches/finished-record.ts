import { recordInSteps, type RecordFile } from '../../records';
import { createYieldQueue } from '../limits/yield-queue';
import { refused } from '../refused';
import { hostedGame } from './hosted-games';
import type { Matches, MatchRef } from './matches';

const MOVES_AT_A_TIME = 10;
/** Writing a record plays the whole match again, and moves at other tables must get in between. */
const yieldToMoves = createYieldQueue();

export async function finishedRecord(matches: Matches, ref: MatchRef): Promise<RecordFile> {
  const steps = await matches.withLock(ref, async ({ gameName, gameover }) => {
    if (!gameover) {
      throw refused('notFinished', 'A record shows every deck, so it waits for the end.');
    }
    const history = await matches.store.fetch(ref.matchID, { initialState: true, log: true });
    return recordInSteps(hostedGame(gameName).descriptor, history);
  });
  for (let count = 0; ; count++) {
    if (count % MOVES_AT_A_TIME === 0) await yieldToMoves();
    const step = steps.next();
    if (step.done) return step.value;
  }
}
