import { hasTrait, isSay, type Seat } from '../../src/games/core';
import type { Audit } from './audit';
import { DeedLedger } from './deed-ledger';
import type { Findings } from './findings';
import { ShowCheck } from './show-check';
import { StatementCheck } from './statement-check';
import { TaskLedger } from './task-ledger';
import type { Moment } from './types';

/** Holds the bots of one game to what they say. It is shown every move, and every remark. */
export class Checker {
  private readonly deeds: DeedLedger;
  private readonly tasks: TaskLedger;
  private readonly show: ShowCheck;
  private readonly statements: StatementCheck;
  private lastMover: Seat = 0;

  constructor(private readonly audit: Audit) {
    this.deeds = new DeedLedger(audit);
    this.tasks = new TaskLedger(audit);
    this.show = new ShowCheck(audit);
    this.statements = new StatementCheck(audit, this.deeds);
  }

  see(made: Moment): void {
    const isConsent = hasTrait(this.audit.rules, made.move, 'accepts');
    const moment = isConsent ? { ...made, seat: this.lastMover } : made;
    if (!isSay(moment.move) && !hasTrait(this.audit.rules, made.move, 'aside')) {
      this.lastMover = moment.seat;
      this.deeds.see(moment);
    }
    this.tasks.see(moment);
    this.show.see(moment);
    this.statements.see(moment);
  }

  finish(): Findings {
    this.deeds.finish();
    this.tasks.finish();
    return this.audit.findings;
  }
}
