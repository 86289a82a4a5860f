import { useEffect, useRef, useState } from 'react';
import useSWR, { type Arguments } from 'swr';
import type { Problem } from '../protocol';
import { isGone, problemOf } from './problems';
import { listenForPushes } from './pushes';

export interface Query<Value> {
  /** The last answer, which stays through a failure or a change of key. */
  value?: Value;
  problem?: Problem;
}

interface QueryOptions {
  /** Milliseconds between requests. Without it, the first answer is the last. */
  refresh?: number;
  /** Milliseconds between a failure and the next request. */
  retry?: number;
  /** For an answer that may call a person back to a hidden tab. */
  whileHidden?: boolean;
  /** Where the server pushes later values. Nothing is requested while that stream is open. */
  pushedAt?: string;
  onProblem?(problem: Problem): void;
}

/**
 * Requests a value until the server answers, and again whenever `key` changes. It requests nothing
 * while `key` is `null` or the tab is hidden.
 */
export function useQuery<Value>(
  key: Arguments,
  load: () => Promise<Value>,
  { refresh = 0, retry = 3000, whileHidden = false, pushedAt, onProblem }: QueryOptions = {},
): Query<Value> {
  // A query is up to date once it has its last answer, or while pushes arrive.
  const [isUpToDate, setUpToDate] = useState(false);
  const retryTimer = useRef<ReturnType<typeof setTimeout>>(undefined);

  const { data, error, mutate } = useSWR(key, load, {
    keepPreviousData: true,
    refreshInterval: isUpToDate ? 0 : refresh,
    revalidateOnFocus: !isUpToDate,
    revalidateOnReconnect: !isUpToDate,
    // SWR's longer defaults would drop a poll, or the request that resumes retrying.
    dedupingInterval: 1000,
    focusThrottleInterval: 0,
    isVisible: () => whileHidden || !document.hidden,
    // A server on this very computer answers with no network, so only timed retries wait for one.
    isOnline: () => true,
    onSuccess: () => setUpToDate(pushedAt ? !document.hidden : !refresh),
    onError(error) {
      setUpToDate(false);
      onProblem?.(problemOf(error));
    },
    shouldRetryOnError: (error) => !isGone(problemOf(error)),
    onErrorRetry(_error, _key, _config, revalidate) {
      // With one timer, a request that fails on focus starts no second series of retries.
      clearTimeout(retryTimer.current);
      if (navigator.onLine) retryTimer.current = setTimeout(revalidate, retry);
    },
  });

  useEffect(() => {
    if (!isUpToDate || !pushedAt) return;
    const onValue = (value: Value) => void mutate(value, { revalidate: false });
    return listenForPushes(pushedAt, onValue, () => setUpToDate(false));
  }, [isUpToDate, pushedAt, mutate]);

  return { value: data, problem: error && problemOf(error) };
}
