import { useEffect } from 'react';
import { useLocation } from 'wouter';
import type { TableSession } from '../session';
import { rememberScreen, screenPath } from './screens';

/** Takes a big screen to the rematch that a phone asks for, where its key is valid too. */
export function useFollowedRematch({ table, isScreen, screen }: TableSession): void {
  const [, navigate] = useLocation();
  const matchID = isScreen ? table.nextMatchID : null;
  const key = screen?.key;
  useEffect(() => {
    if (!matchID) return;
    if (key) rememberScreen({ matchID, key });
    navigate(screenPath(matchID), { replace: true });
  }, [matchID, key, navigate]);
}
