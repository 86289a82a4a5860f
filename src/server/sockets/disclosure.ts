// What a socket is told of a match. Each result depends only on what its seat may see.
import type { LogEntry, State } from 'boardgame.io';
import { hasTrait, hidesHands, type MatchView, type PlayView, type Seat } from '../../games/core';
import type { HostedGame, StoredState } from '../matches/hosted-games';
import type { MatchData } from '../matches/match-data';

/** Until the table has filled, seats change hands freely, so nobody is shown a seat's secrets. */
export const viewerAt = (data: MatchData, seat: Seat | null): Seat | null =>
  data.started ? seat : null;

export function stateShown(hosted: HostedGame, state: StoredState, viewer: Seat | null) {
  const { rules } = hosted.descriptor;
  const { args } = hosted.filterFor(viewer === null ? null : String(viewer), {
    type: 'update',
    args: ['', { ...state, deltalog: undefined }],
  });
  const shown = args[1] as State<MatchView>;
  if (!hidesHands(rules, shown.G) || !shown.ctx.activePlayers) return shown;
  // The true stages would name the seats that the view leaves out of `waitingFor`.
  const view = shown.G as PlayView;
  const stages = view.players.map((_, seat) => [seat, rules.stageOf(view, seat)]);
  return { ...shown, ctx: { ...shown.ctx, activePlayers: Object.fromEntries(stages) } };
}

export function entriesShown(
  { descriptor: { rules } }: HostedGame,
  { G }: StoredState,
  entries: readonly LogEntry[],
  viewer: Seat | null,
): readonly LogEntry[] {
  if (!hidesHands(rules, G)) return entries;
  return entries.map((entry) => {
    const { payload } = entry.action;
    const isOwn = viewer !== null && payload.playerID === String(viewer);
    if (isOwn || !hasTrait(rules, { name: payload.type }, 'anonymous')) return entry;
    const action = { ...entry.action, payload: { ...payload, playerID: null } };
    return { ...entry, action: action as unknown as LogEntry['action'] };
  });
}
