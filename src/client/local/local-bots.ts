import {
  BotUnavailable,
  Pace,
  PolicyBot,
  Runner,
  sleep,
  type BotSeat,
  type Host,
} from '../../../bots/runner';
import type { BotAnswer, BotQuestion } from '../../../bots/types';
import type { AnyMove, Refusal, Seat } from '../../games/core';
import type { LocalMatch } from './local-match';
import type { LocalSeat } from './save';

export type Think = (question: BotQuestion) => Promise<BotAnswer>;

export type BotTrouble = 'botsUnavailable' | 'botFailed';

interface LocalBotsOptions {
  match: LocalMatch;
  seats: LocalSeat[];
  think: Think;
  play(seat: Seat, move: AnyMove): Refusal | null;
  onTrouble(trouble: BotTrouble): void;
}

/** The browser's host for the bots of a local game. */
export class LocalBots implements Host {
  readonly pace = new Pace(1);
  readonly runner = new Runner(this, { pace: this.pace });

  constructor(private readonly options: LocalBotsOptions) {}

  /** Gives people time to take in the position that the game opens with. */
  noteOpening(): void {
    const { match } = this.options;
    if (match.log.some(({ phase }) => phase === 'play')) this.pace.noteFacts(0);
    else this.pace.noteDeal(match.view(null));
  }

  noteLastMove(): void {
    const { match } = this.options;
    const entry = match.log.findLast(({ action }) => action.type === 'MAKE_MOVE')!;
    this.runner.noteMove(entry, match.view(null));
  }

  /** Lets the page draw between moves. */
  beforeStep(): Promise<void> {
    return sleep(0);
  }

  read(): BotSeat[] {
    const { match, seats } = this.options;
    return seats.flatMap(({ bot }, seat) =>
      bot ? [{ rules: match.rules, seat, state: match.stateSeenBy(seat) }] : [],
    );
  }

  createBot({ rules, seat }: BotSeat): PolicyBot {
    const { match, seats, think } = this.options;
    const asked = { game: rules.name, level: seats[seat].bot!, seat, people: match.people };
    // Seeded by the position, so that everyone meets the same bots in a daily challenge.
    return new PolicyBot({
      rules,
      policy: (view) => think({ ...asked, view, seed: match.stateID }),
      replans: true,
    });
  }

  submit({ seat }: BotSeat, move: AnyMove): boolean {
    return !this.options.play(seat, move);
  }

  onFailure(error: unknown, summary: string): void {
    console.error(summary, error);
    this.options.onTrouble(error instanceof BotUnavailable ? 'botsUnavailable' : 'botFailed');
  }
}
