import { reflex } from '../../../bots/duty';
import { Pace } from '../../../bots/pace';
import type { BotAnswer, BotLevel, BotQuestion } from '../../../bots/types';
import { isDraft, type AnyMove, type Seat } from '../../games/core';
import type { LocalMatch } from './local-match';
import { peopleIn, type LocalSeat } from './save';

export interface CrewParts {
  match: LocalMatch;
  seats: LocalSeat[];
  think(question: BotQuestion): Promise<BotAnswer>;
  play(seat: Seat, move: AnyMove): void;
  onFailure(error: unknown): void;
}

interface Plan {
  /** `null` while the bot thinks. */
  moves: AnyMove[] | null;
  /** The state on which the first of `moves` was meant to be played. */
  stateID: number;
}

/** The bots of a local game. As on the server, they move one at a time, at a person's pace. */
export class Crew {
  private readonly plans = new Map<Seat, Plan>();
  private readonly bots: { seat: Seat; level: BotLevel }[];
  private pace = new Pace(1);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isWorking = false;

  constructor(private readonly parts: CrewParts) {
    this.bots = parts.seats.flatMap(({ bot }, seat) => (bot ? [{ seat, level: bot }] : []));
  }

  setPace(factor: number): void {
    this.pace = new Pace(factor);
  }

  /** Gives people time to take in the position that the game opens with. */
  noteOpening(): void {
    const view = this.parts.match.view(null);
    const isDeal = !isDraft(view) && !this.parts.match.log.some(({ phase }) => phase === 'play');
    this.pace.noteMove(isDeal ? view.opening.length : 0, performance.now());
  }

  hear(seat: Seat, move: AnyMove): void {
    const { match } = this.parts;
    const { phase, metadata } = match.log.findLast(({ action }) => action.type === 'MAKE_MOVE')!;
    if (phase === 'setup') this.noteOpening();
    else if (match.view(null).asides === 0) {
      this.pace.noteMove(metadata.facts.length, performance.now());
    }
    // What was said may be a request, which the others' plans took no account of.
    if (move.name !== 'say') return;
    for (const other of this.plans.keys()) if (other !== seat) this.plans.delete(other);
  }

  work(): void {
    this.isWorking = true;
    this.stepIn(0);
  }

  rest(): void {
    this.isWorking = false;
    clearTimeout(this.timer);
  }

  private stepIn(milliseconds: number): void {
    clearTimeout(this.timer);
    if (this.isWorking) this.timer = setTimeout(() => this.step(), milliseconds);
  }

  private step(): void {
    const { match, play } = this.parts;
    for (const { seat } of this.bots) {
      const move = reflex(match.rules.name, match.view(seat), seat);
      if (move && !match.whyNot(seat, move)) return play(seat, move);
    }
    const bot = this.bots.find(({ seat }) => match.waitingFor.includes(seat));
    if (!bot) return;

    const plan = this.plans.get(bot.seat);
    if (plan?.moves === null) return;
    const isFresh = plan && match.stateID - plan.stateID <= match.view(null).asides;
    const [move, ...later] = isFresh ? plan.moves : [];
    if (!move || match.whyNot(bot.seat, move)) return void this.decide(bot.seat, bot.level);

    const pause = this.pace.pauseBefore(move, performance.now());
    if (pause > 0) return this.stepIn(pause);
    this.plans.set(bot.seat, { moves: later, stateID: match.stateID + 1 });
    play(bot.seat, move);
  }

  private async decide(seat: Seat, level: BotLevel): Promise<void> {
    const { match, seats, think, onFailure } = this.parts;
    const { stateID, rules } = match;
    // Filed before the thinking, so that a request can drop it meanwhile.
    const plan: Plan = { moves: null, stateID };
    this.plans.set(seat, plan);
    try {
      const [view, people] = [match.view(seat), peopleIn(seats)];
      const moves = await think({ game: rules.name, level, seat, view, people, seed: stateID });
      if (match.stateID === stateID && match.whyNot(seat, moves[0])) {
        throw new Error(`A bot chose an illegal move: ${JSON.stringify(moves[0])}`);
      }
      plan.moves = moves;
      this.stepIn(0);
    } catch (error) {
      this.plans.delete(seat);
      onFailure(error);
    }
  }
}
