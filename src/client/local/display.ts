import type { LogEntry } from 'boardgame.io';
import { isInWindow, moveWith, type MatchView, type Seat } from '../../games/core';
import type { SeatSettings } from '../../protocol';
import type { HotSeat } from './hot-seat';
import type { BotTrouble } from './local-bots';
import type { LocalMatch } from './local-match';
import type { SaveWriter } from './save-writer';

/** What the page draws, with no secret but those of `seat`. */
export interface Display {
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
  trouble: 'overtaken' | 'unstored' | null;
  /** Why the bots are not playing as usual, until the people dismiss the notice of it. */
  botTrouble: BotTrouble | null;
}

function reasonFor(match: LocalMatch, seat: Seat): Display['reason'] {
  if (isInWindow(match.rules, match.view(seat), seat)) return 'event';
  const decline = moveWith(match.rules, 'declines');
  return decline && !match.whyNot(seat, decline) ? 'consent' : 'move';
}

function troubleOf(writer: SaveWriter): Display['trouble'] {
  if (writer.isOvertaken) return 'overtaken';
  return writer.isStored ? null : 'unstored';
}

export function displayOf(
  match: LocalMatch,
  { device, people, seatOnScreen: seat }: HotSeat,
  writer: SaveWriter,
  botTrouble: BotTrouble | null,
): Display {
  const { holder, isCovered, isBorrowed } = device;
  const { awaited, secretsOf } = people;
  const coveredFor = isCovered ? holder : null;
  const next = holder !== null && awaited.includes(holder) ? null : (awaited[0] ?? null);
  const absent = coveredFor ?? next;
  return {
    seat,
    view: match.view(seat),
    log: match.log,
    coveredFor,
    next,
    reason: absent !== null && awaited.includes(absent) ? reasonFor(match, absent) : 'move',
    isBorrowed,
    mayHide: seat !== null && !awaited.includes(seat) && secretsOf(seat) !== null,
    isPausedForAnyone: awaited.length === 0 && match.awaitedPeople.length > 0,
    settings: seat === null ? {} : writer.settingsOf(seat),
    trouble: troubleOf(writer),
    botTrouble,
  };
}
