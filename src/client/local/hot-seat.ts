import { isDraft, type Seat } from '../../games/core';
import type { HotSeatPolicy } from '../../ui';
import { follow, handTo, release, UNHELD, type Device, type People } from './device';
import type { LocalMatch } from './local-match';

/** Passes the device among the people of a match. `device.ts` has the rules for that. */
export class HotSeat {
  device: Device = UNHELD;

  constructor(
    private readonly match: LocalMatch,
    readonly policy: HotSeatPolicy,
    private readonly isShared: boolean,
  ) {
    this.followMatch();
  }

  get people(): People {
    const { match, policy, isShared } = this;
    // Sending the device to the holder of an untold event would name them.
    const awaited = isShared ? match.awaitedAsSeenBy(this.seatOnScreen) : match.waitingFor;
    return {
      seats: match.people,
      awaited: awaited.filter((seat) => match.people.includes(seat)),
      secretsOf(seat) {
        const view = match.view(seat);
        return isShared && !isDraft(view) && !view.result ? policy.secretsOf(view, seat) : null;
      },
    };
  }

  get seatOnScreen(): Seat | null {
    return this.device.isCovered ? null : this.device.holder;
  }

  followMatch(): void {
    this.device = follow(this.device, this.people);
  }

  handTo(seat: Seat): void {
    this.device = handTo(seat, this.people);
  }

  handOn(): void {
    this.device = release(this.device, this.people);
  }

  uncover(): void {
    this.device = { ...this.device, isCovered: false };
  }

  endBorrowing(): void {
    this.device = { ...this.device, isBorrowed: false };
  }

  putDown(): void {
    this.device = UNHELD;
  }
}
