// The tables that this browser has opened as a screen, and what their keys can do.
import * as z from 'zod/mini';
import type { BotLevel } from '../../../../bots/types';
import type { Seat } from '../../../games/core';
import type { HeldScreen } from '../../../protocol';
import { rowsOf, Stored } from '../../../ui/stored';
import { request, type NewTable } from '../../api';

const MOST_SCREENS = 20;

const screenSchema = z.object({ matchID: z.string(), key: z.string() });

/** Newest first. */
export const storedScreens = new Stored<HeldScreen[]>('screens', rowsOf(screenSchema), []);

export function rememberScreen(screen: HeldScreen): void {
  const others = storedScreens.read().filter(({ matchID }) => matchID !== screen.matchID);
  storedScreens.write([screen, ...others].slice(0, MOST_SCREENS));
}

export const screenPath = (matchID: string) => `/screen/${encodeURIComponent(matchID)}`;

/** Creates a table without sitting down at it, and returns its id. */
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
