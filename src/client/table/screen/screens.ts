// The tables that this browser has opened as a screen, and what their keys can do.
import { useMemo } from 'react';
import type { BotLevel } from '../../../../bots/types';
import type { Seat } from '../../../games/core';
import type { HeldScreen } from '../../../protocol';
import { readStored, useStored, writeStored } from '../../../ui/stored';
import { request, type NewTable } from '../../api';

const MOST_SCREENS = 20;

const isHeldScreen = (screen: Partial<HeldScreen> | null) =>
  typeof screen?.matchID === 'string' && typeof screen.key === 'string';

const toScreens = (stored: unknown): HeldScreen[] =>
  Array.isArray(stored) ? stored.filter(isHeldScreen) : [];

/** Newest first. */
export function useHeldScreens(): HeldScreen[] {
  const stored = useStored('screens');
  return useMemo(() => toScreens(stored), [stored]);
}

export function rememberScreen(screen: HeldScreen): void {
  const others = toScreens(readStored('screens')).filter(
    ({ matchID }) => matchID !== screen.matchID,
  );
  writeStored('screens', [screen, ...others].slice(0, MOST_SCREENS));
}

export const screenPath = (matchID: string) => `/screen/${encodeURIComponent(matchID)}`;

/** Creates a table without sitting down at it, and gives its id. */
export async function openScreen(game: string, table: Omit<NewTable, 'unlisted'>) {
  const screen = await request<HeldScreen>('/screens', { game, ...table });
  rememberScreen(screen);
  return screen.matchID;
}

const command = ({ matchID, key }: HeldScreen, route: string, body: object) =>
  request(`/screens/${encodeURIComponent(matchID)}/${route}`, { key, ...body });

export const setScreenBot = (screen: HeldScreen, seat: Seat, level: BotLevel | null) =>
  command(screen, 'bots', { seat, level });

export const releaseSeat = (screen: HeldScreen, seat: Seat) => command(screen, 'release', { seat });
