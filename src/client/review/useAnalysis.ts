import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import type { TurnReview } from '../../../bots/review/types';
import { createBotWorker } from '../../ui/team/bot-worker';
import type { Analysis } from './review';

/** Has a worker judge a record's turns, and returns those that it has finished. */
export function useAnalysis(bytes: Uint8Array, turns: number): Analysis {
  const [reviews, setReviews] = useState<TurnReview[]>([]);
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    const worker = createBotWorker();
    const judged: TurnReview[] = [];
    const onTurn = proxy((turn: TurnReview) => {
      judged.push(turn);
      setReviews([...judged]);
    });
    worker
      .call((bots) => bots.review(bytes, onTurn).finally(worker.terminate))
      .catch((error) => {
        console.error(error);
        setFailed(true);
      });
    return worker.terminate;
  }, [bytes]);
  const status = reviews.length === turns ? 'done' : hasFailed ? 'failed' : 'working';
  return { reviews, status };
}
