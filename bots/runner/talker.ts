import { dequal } from 'dequal/lite';
import { isDraft, isSay, waitingFor, type MatchMove, type PlayView } from '../../src/games/core';
import { dueFrom, type Due } from '../team/due';
import type { BotSeat, Host } from './host';
import { assertLegal, mayTalk } from './moves';
import { safeRemark } from './safe-remark';
import { Thought } from './thought';

interface Debt {
  seat: BotSeat;
  due: Due;
}

/** Of all that the bots owe the table, the most pressing thing. */
function firstDebt(seats: BotSeat[]): Debt | undefined {
  const debts = seats.flatMap((seat) => {
    const { G } = seat.state;
    if (isDraft(G) || seat.isSilent || !mayTalk(seat)) return [];
    const due = dueFrom(G, seat.seat, seat.people);
    return due ? { seat, due } : [];
  });
  const reply = debts.find(({ due }) => due.kind !== 'review');
  if (reply) return reply;
  const keepsMoverWaiting = ({ rules, state, seat }: BotSeat) =>
    seat !== (state.G as PlayView).current && waitingFor(rules, state.G).includes(seat);
  if (debts.length === 0 || seats.some(keepsMoverWaiting)) return undefined;
  return debts.find(({ seat }) => !seat.isStandIn) ?? debts[0];
}

function settles(move: MatchMove, due: Due): boolean {
  if (!isSay(move)) return false;
  const { remark } = move;
  if (remark.kind === 'answer') return due.kind === 'answer' && dequal(remark.wish, due.task.wish);
  if (remark.kind === 'plan') return due.kind === 'review' && remark.isReview === true;
  return remark.kind === 'intend' && due.kind === 'intend';
}

/** Has the bots of one match work out what they owe the table, whoever's turn it is. */
export class Talker {
  /** At most one reply and one review are under way, so that a reply never waits for a review. */
  private readonly thoughts = new Map<'reply' | 'review', { due: Due; thought: Thought }>();

  constructor(private readonly host: Host) {}

  /** Work that was overtaken, and still takes up a thread. */
  get unfinished(): Thought | undefined {
    return [...this.thoughts.values()].find(({ thought }) => !thought.moves)?.thought;
  }

  /** Who is to speak next, and the thought to wait for or to say. A finished one is given once. */
  next(seats: BotSeat[]): { seat: BotSeat; thought: Thought } | null {
    const debt = firstDebt(seats);
    if (!debt) return null;
    const { seat, due } = debt;
    const slot = due.kind === 'review' ? 'review' : 'reply';
    const last = this.thoughts.get(slot);
    if (last && !last.thought.moves) return { seat, thought: last.thought };
    this.thoughts.delete(slot);
    if (last?.thought.holdsFor(seat) && dequal(last.due, due))
      return { seat, thought: last.thought };
    const thought = new Thought(seat, this.workOut(debt));
    this.thoughts.set(slot, { due, thought });
    return { seat, thought };
  }

  private async workOut({ seat, due }: Debt): Promise<MatchMove[]> {
    try {
      const moves = await this.host.talk(seat, due);
      for (const move of moves) assertLegal(seat, move);
      if (!moves.every(isSay) || !moves.some((move) => settles(move, due)))
        throw new Error(
          `Seat ${seat.seat} said ${JSON.stringify(moves)}, which settles no ${due.kind}.`,
        );
      return moves;
    } catch (error) {
      this.host.onFailure(error, 'A bot failed to talk');
      return [safeRemark(due)];
    }
  }
}
