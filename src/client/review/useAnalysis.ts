import { useEffect, useState } from 'react';
import type { TurnReview } from '../../../bots/review/types';
import type { Analysis } from './reviewed';

/** Has a worker judge a record's turns, and gives those that it has finished. */
export function useAnalysis(bytes: Uint8Array, turns: number): Analysis {
  const [reviews, setReviews] = useState<TurnReview[]>([]);
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    const worker = new Worker(new URL('../../../bots/review/worker.ts', import.meta.url), {
      type: 'module',
    });
    const heard: TurnReview[] = [];
    worker.onmessage = ({ data }) => {
      if (heard.push(data) === turns) worker.terminate();
      setReviews([...heard]);
    };
    worker.onerror = () => setFailed(true);
    worker.postMessage(bytes);
    return () => worker.terminate();
  }, [bytes, turns]);
  const status = reviews.length === turns ? 'done' : hasFailed ? 'failed' : 'working';
  return { reviews, status };
}
