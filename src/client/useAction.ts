import { useId } from 'react';
import useSWRMutation from 'swr/mutation';
import { toastFailure } from '../ui';
import { problemOf, sayProblem } from './problems';

type Action = () => Promise<unknown>;

/** Runs one request at a time, and tells the player if it fails. */
export function useAction() {
  const { trigger, isMutating } = useSWRMutation(useId(), (_, { arg }: { arg: Action }) => arg(), {
    onSuccess: () => toastFailure(null),
    onError: (error) => toastFailure(sayProblem(problemOf(error))),
    throwOnError: false,
  });
  async function run(action: Action): Promise<void> {
    if (!isMutating) await trigger(action);
  }
  return { run, isBusy: isMutating };
}
