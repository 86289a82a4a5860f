import type { LogEntry } from 'boardgame.io';
import {
  isDraft,
  refuse,
  type AnyMove,
  type GameDescriptor,
  type MatchView,
  type Refusal,
  type Seat,
} from '../../games/core';
import { whyPastLimit } from '../../games/core/move-limit';
import type { SeatSettings } from '../../protocol';
import { writeRecord, type RecordFile } from '../../records';
import { Crew, type CrewParts } from './crew';
import { customsOf, type Customs } from './customs';
import { follow, handTo, release, UNHELD, type Company, type Device } from './device';
import { Keeper } from './keeper';
import { LocalMatch } from './local-match';
import { restore, type Restored } from './restore';
import { peopleIn, type Save } from './save';
import { readSaveText } from './shelf';

/** What the page draws. It holds no secret but those of `seat`. */
export interface Screen {
  seat: Seat | null;
  view: MatchView;
  log: LogEntry[];
  /** The person to whom the device is being passed, behind a cover. */
  coveredFor: Seat | null;
  /** A person for whom the game waits, while someone else has the device. */
  next: Seat | null;
  /** What is wanted of that person, or of the one behind the cover. */
  reason: 'move' | 'event' | 'consent';
  isBorrowed: boolean;
  /** The game does not wait for `seat`, whose secrets keep the others from watching. */
  mayHide: boolean;
  /** The game waits for a person whom only a hidden card would name. */
  isPausedForAnyone: boolean;
  settings: SeatSettings;
  trouble: 'overtaken' | 'botFailed' | 'unstored' | null;
}

const PASS = { name: 'pass' };
const DECLINE = { name: 'decline' };
const ANSWERS = [{ name: 'accept' }, DECLINE];

/** An open local game: its match, its save, its bots, and the device that its people share. */
export class LocalTable {
  /** As it was when the game was opened. */
  readonly save: Save;
  readonly descriptor: GameDescriptor;
  readonly people: Seat[];
  /** Several people take turns with the device. */
  readonly isShared: boolean;
  screen: Screen;

  private readonly initialState: Restored['match']['initialState'];
  private readonly match: LocalMatch;
  private readonly keeper: Keeper;
  private readonly crew: Crew;
  private readonly customs: Customs;
  private device: Device = UNHELD;
  private listener: (() => void) | null = null;
  private isPaused = false;
  private hasBotFailed = false;

  /** Throws `UnreadableSave`. Nothing moves or is written before `run`. */
  constructor(id: string, think: CrewParts['think']) {
    const text = readSaveText(id);
    const { save, descriptor, match } = restore(text);
    this.save = save;
    this.descriptor = descriptor;
    this.people = peopleIn(save.seats);
    this.isShared = this.people.length > 1 && !save.solo;
    this.initialState = match.initialState;
    this.match = new LocalMatch(match, save.seats.length);
    this.keeper = new Keeper(id, save, text);
    this.customs = customsOf(save.game);
    this.crew = new Crew({
      match: this.match,
      seats: save.seats,
      think,
      play: (seat, move) => void this.play(seat, move),
      onFailure: (error) => {
        console.error(error);
        this.hasBotFailed = true;
        this.settle();
      },
    });
    this.device = follow(UNHELD, this.company);
    this.screen = this.draw();
  }

  /** Plays on, and calls `listener` at each new `screen`, until the result is called. */
  run = (listener: () => void): (() => void) => {
    const unclaim = this.keeper.claim(() => this.settle());
    this.listener = listener;
    this.crew.noteOpening();
    this.settle();
    return () => {
      this.listener = null;
      this.crew.rest();
      unclaim();
    };
  };

  /** Makes the moves in order, up to the first that is refused. */
  play(seat: Seat, ...moves: AnyMove[]): Refusal | null {
    let refusal: Refusal | null = null;
    for (const move of moves) {
      refusal = this.keeper.isOvertaken ? refuse('overtaken') : this.make(seat, move);
      if (refusal) break;
      if (this.match.view(null).asides === 0) this.device = { ...this.device, isBorrowed: false };
      this.doFormalities();
    }
    this.settle();
    return refusal;
  }

  handTo(seat: Seat): void {
    if (seat !== this.device.holder) this.settle(handTo(seat, this.company));
  }

  handOn(): void {
    this.settle(release(this.device, this.company));
  }

  uncover(): void {
    this.settle({ ...this.device, isCovered: false });
  }

  /** Lets an event window go by for someone who does not need to look. */
  passFor(seat: Seat): void {
    this.play(seat, PASS);
  }

  /** Lets a pause go by for whoever it was for. */
  passForAll(): void {
    for (const seat of this.awaitedPeople) this.play(seat, PASS);
  }

  /** One person who plays every seat has one set of settings. */
  configure(seat: Seat, change: SeatSettings): void {
    if (!this.keeper.isOvertaken)
      this.keeper.configure(this.isShared ? [seat] : this.people, change);
    this.settle();
  }

  /** Holds the bots until the result is called. */
  pause(): () => void {
    this.isPaused = true;
    this.crew.rest();
    return () => {
      this.isPaused = false;
      this.settle();
    };
  }

  setPace(factor: number): void {
    this.crew.setPace(factor);
  }

  /** Has another go at whatever failed. */
  retry(): void {
    this.hasBotFailed = false;
    if (!this.keeper.isOvertaken) this.keeper.write();
    this.settle();
  }

  record(): RecordFile {
    return writeRecord(this.descriptor, { initialState: this.initialState, log: this.match.log });
  }

  private get awaitedPeople(): Seat[] {
    return this.match.waitingFor.filter((seat) => this.people.includes(seat));
  }

  private get company(): Company {
    const { people, match, customs, isShared } = this;
    // Sending the device to the holder of an untold event would name them.
    const viewer = this.device.isCovered ? null : this.device.holder;
    const known = isShared ? match.awaitedAsSeenBy(viewer) : match.waitingFor;
    return {
      people,
      awaited: known.filter((seat) => people.includes(seat)),
      secretsOf(seat) {
        const view = match.view(seat);
        return isShared && !isDraft(view) && !view.result ? customs.secretsOf(view, seat) : null;
      },
    };
  }

  private get isStill(): boolean {
    return !this.listener || this.isPaused || this.device.isBorrowed || this.keeper.isOvertaken;
  }

  private make(seat: Seat, move: AnyMove): Refusal | null {
    const wasDraft = isDraft(this.match.view(null));
    const refusal = this.whyPastLimit(seat, move) ?? this.match.play(seat, move);
    if (refusal) return refusal;
    const view = this.match.view(null);
    this.keeper.add(seat, move, isDraft(view) ? null : view.result);
    this.crew.hearLastMove();
    // Roles are chosen in the open, so the deal may be the first thing to hide.
    if (wasDraft) this.device = UNHELD;
    return null;
  }

  private whyPastLimit(seat: Seat, move: AnyMove): Refusal | null {
    const { descriptor, match, people } = this;
    if (match.whyNot(seat, move)) return null;
    const attempt = { stateID: match.stateID, view: match.view(seat), seat, move };
    return whyPastLimit(descriptor, { ...attempt, isBot: !people.includes(seat) });
  }

  /** A move of a person's that is not worth passing the device for. */
  private formalityOf(seat: Seat): AnyMove | undefined {
    const view = this.match.view(seat);
    if (isDraft(view)) return undefined;
    const asker = this.customs.askerIn(view);
    if (asker !== undefined) {
      const canSettleAloud = this.people.includes(asker) && !this.company.secretsOf(seat);
      return ANSWERS.find((answer) => canSettleAloud && !this.match.whyNot(seat, answer));
    }
    // The board passes for its own seat, since it knows whether an event is being picked.
    const isOnScreen = seat === this.device.holder && !this.device.isCovered;
    return !isOnScreen && this.customs.passesUnasked(view, seat, this.keeper.settingsOf(seat))
      ? PASS
      : undefined;
  }

  private doFormalities(): void {
    if (this.isStill) return;
    for (const seat of this.awaitedPeople) {
      const move = this.formalityOf(seat);
      if (move && !this.make(seat, move)) return this.doFormalities();
    }
  }

  private settle(device = this.device): void {
    this.device = device;
    this.doFormalities();
    this.device = follow(this.device, this.company);
    if (this.isStill || this.hasBotFailed) this.crew.rest();
    else this.crew.work();
    this.screen = this.draw();
    this.listener?.();
  }

  private get trouble(): Screen['trouble'] {
    if (this.keeper.isOvertaken) return 'overtaken';
    if (this.hasBotFailed) return 'botFailed';
    return this.keeper.isStored ? null : 'unstored';
  }

  private wantedOf(seat: Seat): Screen['reason'] {
    if (!this.match.whyNot(seat, PASS)) return 'event';
    return this.match.whyNot(seat, DECLINE) ? 'move' : 'consent';
  }

  private draw(): Screen {
    const { holder, isCovered, isBorrowed } = this.device;
    const { awaited, secretsOf } = this.company;
    const [seat, coveredFor] = isCovered ? [null, holder] : [holder, null];
    const next = holder !== null && awaited.includes(holder) ? null : (awaited[0] ?? null);
    const absent = coveredFor ?? next;
    return {
      seat,
      view: this.match.view(seat),
      log: this.match.log,
      coveredFor,
      next,
      reason: absent !== null && awaited.includes(absent) ? this.wantedOf(absent) : 'move',
      isBorrowed,
      mayHide: seat !== null && !awaited.includes(seat) && secretsOf(seat) !== null,
      isPausedForAnyone: awaited.length === 0 && this.awaitedPeople.length > 0,
      settings: seat === null ? {} : this.keeper.settingsOf(seat),
      trouble: this.trouble,
    };
  }
}
