import {
  BotUnavailable,
  Pace,
  PolicyBot,
  Runner,
  sleep,
  type BotSeat,
  type Due,
  type Host,
} from '../../../bots/runner';
import type { BotAnswer, BotQuestion } from '../../../bots/types';
import {
  readJournal,
  type AnyMove,
  type PlayView,
  type Refusal,
  type Seat,
} from '../../games/core';
import type { LocalMatch } from './local-match';
import type { LocalSeat } from './save';

export type Think = (question: BotQuestion) => Promise<BotAnswer>;

export type BotTrouble = 'botsUnavailable' | 'botFailed';

interface LocalBotsOptions {
  match: LocalMatch;
  seats: LocalSeat[];
  think: Think;
  mayOnlyTalk(): boolean;
  play(seat: Seat, moves: AnyMove[]): Refusal | null;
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
    const { match, seats, mayOnlyTalk } = this.options;
    const shared = { rules: match.rules, people: match.people, mayOnlyTalk: mayOnlyTalk() };
    return seats.flatMap(({ bot }, seat) =>
      bot ? [{ ...shared, seat, state: match.stateSeenBy(seat) }] : [],
    );
  }

  createBot({ rules }: BotSeat): PolicyBot {
    return new PolicyBot({ rules, policy: (view, seat) => this.think(view, seat), replans: true });
  }

  talk({ seat }: BotSeat, { kind }: Due): Promise<BotAnswer> {
    return this.think(this.options.match.view(null) as PlayView, seat, kind);
  }

  submit({ seat }: BotSeat, moves: AnyMove[]): boolean {
    const refusal = this.options.play(seat, moves);
    return !refusal || refusal.code === 'gameOver';
  }

  onFailure(error: unknown, summary: string): void {
    console.error(summary, error);
    this.options.onTrouble(error instanceof BotUnavailable ? 'botsUnavailable' : 'botFailed');
  }

  private think(view: PlayView, seat: Seat, talk?: Due['kind']): Promise<BotAnswer> {
    const { match, seats, think } = this.options;
    const { rules, people, log } = match;
    // Talk and undone moves do not count, so that everyone meets the same bots in a daily challenge.
    const seed = readJournal(log).length;
    return think({ game: rules.name, level: seats[seat].bot!, seat, view, people, seed, talk });
  }
}
