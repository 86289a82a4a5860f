import type { LogEntry } from 'boardgame.io';
import {
  hasTrait,
  isDraft,
  isSay,
  type AnyMove,
  type MatchView,
  type Rules,
} from '../../src/games/core';

const BETWEEN_MOVES = 800;
/** About as long as a board takes to show one fact. */
const PER_FACT = 500;
const LONGEST_PAUSE = 8000;
/** A person gets as long to act on a bot's suggestion as to watch so many facts. */
const FACTS_FOR_A_FAVOR = 10;

/** Such a move has nothing to watch in it, and somebody is waiting on it. */
const isPrompt = (rules: Rules, move: AnyMove) =>
  isSay(move) ||
  (['passes', 'accepts', 'declines'] as const).some((trait) => hasTrait(rules, move, trait));

/** Whether the last remark is a suggestion from the player who is up. */
function asksFavor(G: MatchView): boolean {
  if (isDraft(G)) return false;
  const said = G.talk.remarks.at(-1);
  return said?.remark.kind === 'suggest' && said.seat === G.current;
}

/** Keeps bots from moving faster than a person can follow. Times are in milliseconds. */
export class Pace {
  private shownAt = 0;
  private readyAt = 0;
  private isDealNoted = false;

  /** `factor` scales every pause. */
  constructor(private factor: number) {}

  /** A pause that is running ends, so that the change is felt at once. */
  setFactor(factor: number): void {
    this.factor = factor;
    this.shownAt = this.readyAt = 0;
  }

  /** Boards show facts one after another, so those of quick moves pile up. */
  noteFacts(count: number): void {
    const now = performance.now();
    const shownAt = Math.max(this.shownAt, now) + count * PER_FACT * this.factor;
    this.shownAt = Math.min(shownAt, now + LONGEST_PAUSE * this.factor);
    this.readyAt = Math.max(this.shownAt, now + BETWEEN_MOVES * this.factor);
  }

  /** Gives people time to take in the deal, once there is one. */
  noteDeal(G: MatchView): void {
    if (this.isDealNoted || isDraft(G)) return;
    this.isDealNoted = true;
    this.noteFacts(G.opening.length);
  }

  /** `G` is what the move led to. */
  noteMove({ phase, metadata }: LogEntry, G: MatchView): void {
    if (phase === 'setup') this.noteDeal(G);
    else if (G.asides === 0) this.noteFacts(metadata.facts.length);
    else if (asksFavor(G)) this.noteFacts(FACTS_FOR_A_FAVOR);
  }

  pauseBefore(rules: Rules, move: AnyMove): number {
    return isPrompt(rules, move) ? 0 : Math.max(0, this.readyAt - performance.now());
  }
}
