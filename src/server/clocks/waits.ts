// A slow table's clocks. They are part of the match's metadata, and are written with each change, so
// they need no timer, and every server reads the same times.
import { isDraft, viewFor, waitingFor, type MatchState, type Seat } from '../../games/core';
import type { SlowInfo } from '../../slow-protocol';
import { hostedGame } from '../matches/hosted-games';
import { isSlow, type Clock, type MatchData, type Player, type Wait } from '../matches/match-data';
import { awayLimit } from './absence';
import { answerFor } from './standing-orders';

const pauseLeft = ({ pause }: MatchData, now: number) => Math.max(0, (pause?.until ?? 0) - now);

const isPaused = (data: MatchData) => pauseLeft(data, Date.now()) > 0;

/** Time that had run out before a pause must not count as run out during it. */
const notInPause = (data: MatchData, dueAt: number) =>
  isPaused(data) ? Math.max(dueAt, data.pause!.until) : dueAt;

/** When an awaited person's time runs out. It is a secret if their wait is. */
export function dueAtOf(data: MatchData, seat: Seat): number | undefined {
  const wait = data.clock?.waits[seat];
  return wait && notInPause(data, wait.dueAt);
}

/** As `dueAtOf`, as far as everyone may know. */
const publicDueAt = (data: MatchData, seat: Seat) =>
  data.clock?.waits[seat]?.isSecret ? undefined : dueAtOf(data, seat);

/** Only while the table can name nobody whom it waits for: when their time runs out. */
export const unnamedDueAt = (data: MatchData) =>
  data.clock?.isUnnamed ? notInPause(data, data.clock.dueAt) : undefined;

export function toSlowInfo(data: MatchData): SlowInfo {
  const seats = Object.keys(data.clock?.waits ?? {}).map(Number);
  const awaited = [...seats, null].flatMap((seat) => {
    const dueAt = seat === null ? unnamedDueAt(data) : publicDueAt(data, seat);
    return dueAt === undefined ? [] : { seat, dueAt };
  });
  return {
    turn: data.clock?.turn ?? null,
    awaited,
    pause: isPaused(data) ? data.pause : undefined,
  };
}

interface Change {
  /** As stored. */
  before: MatchData;
  after: MatchData;
  G: MatchState;
  /** The change is a move, which led to `G`. */
  isMove?: boolean;
}

/** The clock to store with `after`. Each move that is no aside gives the whole limit again. */
export function clockAfter({ before, after, G, isMove }: Change): Clock | undefined {
  if (!isSlow(after) || !after.started) return undefined;
  const { rules } = hostedGame(after.gameName).descriptor;
  const now = Date.now();
  const fresh = now + pauseLeft(after, now) + awayLimit(after);
  const delay = pauseLeft(after, now) - pauseLeft(before, now);
  const restarts = isMove && G.asides === 0;
  const dueAfter = (old?: { dueAt: number }) => (old && !restarts ? old.dueAt + delay : fresh);

  const awaited = waitingFor(rules, G);
  const named = waitingFor(rules, viewFor(rules, G, null));
  const waits: Partial<Record<Seat, Wait>> = {};
  for (const seat of awaited) {
    const { bot, credentials } = after.players[seat];
    if (bot || !credentials || answerFor(after, G, seat)) continue;
    const isSameHolder = before.players[seat].credentials?.holder === credentials.holder;
    const old = isSameHolder ? before.clock?.waits[seat] : undefined;
    waits[seat] = { dueAt: dueAfter(old), isSecret: !named.includes(seat) };
  }
  return {
    turn: isDraft(G) ? null : G.turn,
    waits,
    dueAt: dueAfter(before.clock),
    isUnnamed: awaited.length > 0 && named.length === 0,
  };
}

/** From when a bot may stand in for a person. At a slow table, absence alone is no reason. */
export function standInAt(data: MatchData, { id, bot, awaySince }: Player): number | undefined {
  if (!isSlow(data)) return awaySince && awaySince + awayLimit(data);
  return bot ? awaySince : publicDueAt(data, id);
}
