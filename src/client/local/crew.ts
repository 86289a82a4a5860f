import { Agenda } from '../../../bots/agenda';
import { reflex } from '../../../bots/duty';
import { Pace } from '../../../bots/pace';
import type { BotAnswer, BotLevel, BotQuestion } from '../../../bots/types';
import type { AnyMove, Seat } from '../../games/core';
import type { LocalMatch } from './local-match';
import { peopleIn, type LocalSeat } from './save';

export interface CrewParts {
  match: LocalMatch;
  seats: LocalSeat[];
  think(question: BotQuestion): Promise<BotAnswer>;
  play(seat: Seat, move: AnyMove): void;
  onFailure(error: unknown): void;
}

/** The bots of a local game. As on the server, they move one at a time, at a person's pace. */
export class Crew {
  private readonly agenda = new Agenda(new Pace(1));
  private readonly bots: { seat: Seat; level: BotLevel }[];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isWorking = false;
  private isThinking = false;

  constructor(private readonly parts: CrewParts) {
    this.bots = parts.seats.flatMap(({ bot }, seat) => (bot ? [{ seat, level: bot }] : []));
  }

  setPace(factor: number): void {
    this.agenda.pace = new Pace(factor);
  }

  /** Gives people time to take in the position that the game opens with. */
  noteOpening(): void {
    const { match } = this.parts;
    if (match.log.some(({ phase }) => phase === 'play')) this.agenda.noteFacts(0);
    else this.agenda.noteDeal(match.view(null));
  }

  hearLastMove(): void {
    const { match } = this.parts;
    const entry = match.log.findLast(({ action }) => action.type === 'MAKE_MOVE')!;
    this.agenda.hear(entry, match.view(null));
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
    if (!bot || this.isThinking) return;

    const plan = this.agenda.planOf(bot.seat, { _stateID: match.stateID, G: match.view(null) });
    const move = plan?.moves[0];
    if (!move || match.whyNot(bot.seat, move)) return void this.decide(bot.seat, bot.level);

    const pause = this.agenda.pauseBefore(move);
    if (pause > 0) return this.stepIn(pause);
    plan.moves = plan.moves.slice(1);
    plan.stateID = match.stateID + 1;
    play(bot.seat, move);
  }

  private async decide(seat: Seat, level: BotLevel): Promise<void> {
    const { match, seats, think, onFailure } = this.parts;
    const { stateID, rules } = match;
    const plan = this.agenda.begin(seat, stateID);
    this.isThinking = true;
    try {
      const [view, people] = [match.view(seat), peopleIn(seats)];
      const moves = await think({
        game: rules.name,
        level,
        seat,
        view: view as never,
        people,
        seed: stateID,
      });
      if (match.stateID === stateID && match.whyNot(seat, moves[0])) {
        throw new Error(`A bot chose an illegal move: ${JSON.stringify(moves[0])}`);
      }
      plan.moves = moves;
      this.stepIn(0);
    } catch (error) {
      onFailure(error);
    } finally {
      this.isThinking = false;
    }
  }
}
