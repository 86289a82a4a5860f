import { useEffect } from 'react';

/** Loaded apart, so that the home page need not wait for it. */
let loading: Promise<typeof import('./background-sync')> | undefined;

/** Syncs the browser with its person on each page, and in the background from then on. */
export function usePersonSync(page: string): void {
  useEffect(() => {
    loading ??= import('./background-sync').then((sync) => (sync.syncInBackground(), sync));
    loading.then(
      ({ syncSoon }) => syncSoon(),
      () => (loading = undefined),
    );
  }, [page]);
}
