import { CERTAIN, ONGOING, type Evaluator, type PlanSink } from '../../search';
import { addStep, cityOf, Job, jobOf, NO_ERRAND, pawnOf, type Errand } from '../model/errand';
import { At, createPosition, Limit, NONE, Phase, type Position } from '../model/layout';
import { isOverHandLimit } from '../model/numbers';
import { perform } from '../model/perform';
import { holderOf, spendersEvents } from '../model/position';
import { movablePawns } from '../model/roles';
import { score } from '../score/score';
import { Beam } from './beam';
import { discardLeastUseful } from './discards';
import { ErrandList, OPENING_EVENTS, routeEvent, spendableEvents, TURN_EVENTS } from './errands';
import { habitualEvent } from './habits';

export interface BeamWidths {
  /** How many positions are carried on for each number of actions left. */
  beam: number;
  /** How many whole turns, picked by the hand-made score, the evaluator gets to see. */
  finalists: number;
  /** How many of those may differ only in where the pawn goes last. */
  endings: number;
  /** Whether a long journey with no job is tried only to where a pawn might be wanted. */
  skipsWandering?: boolean;
}

/** Something that a plan must do if it can, or else come as near to as it can. */
export interface Goal {
  /** The cities that it may take any pawn to, and the city cards that it may pass. */
  subjects: readonly number[];
  /** The actions that it would still take. */
  actionsShort(position: Position): number;
}

/** Outweighs anything else that one action could do. */
const PENALTY_PER_ACTION_SHORT = 4;

/** Inside a simulation only the best plan is wanted, and speed counts for more than widths. */
export const NARROW: BeamWidths = { beam: 2, finalists: 24, endings: 2, skipsWandering: true };
export const WIDE: BeamWidths = { beam: 12, finalists: 192, endings: 12 };
const WIDEST: BeamWidths = { beam: 32, finalists: 256, endings: 16 };

/** Goes through the window that follows a cure, by habit. */
function answerCure(position: Position): void {
  const errand = habitualEvent(position, spendersEvents(position));
  if (errand !== NO_ERRAND) {
    perform(position, errand);
    addStep(position, errand);
  }
  position[At.JustCured] = NONE;
}

/** Plans a whole turn as a sequence of errands, by a beam search on the hand-made score. */
export class Planner {
  private readonly byActionsLeft = Array.from(
    { length: Limit.Actions + 1 },
    () => new Beam(WIDEST.beam),
  );
  private readonly afterFreeMoves = new Beam(WIDEST.beam);
  private readonly finalists = new Beam(WIDEST.finalists);
  private readonly endings = new Beam(WIDEST.endings);
  private endingsKept = 0;
  private readonly list = new ErrandList();
  private readonly openings = new ErrandList();
  private readonly start = createPosition();
  private readonly child = createPosition();
  private goal: Goal | undefined;

  plan(
    decision: Position,
    widths: BeamWidths,
    evaluate: Evaluator<Position>,
    plans: PlanSink<Position>,
    goal?: Goal,
  ): void {
    const { finalists, openings, start } = this;
    this.goal = goal;
    this.endingsKept = widths.endings;
    this.list.setSubjects(goal?.subjects);
    this.list.skipsWandering = !goal && widths.skipsWandering === true;
    finalists.reset(widths.finalists);
    start.set(decision);
    start[At.StepCount] = 0;
    this.child.set(start);
    this.searchFromChild(widths.beam);
    // Such an event pays off only later in the turn, so in one beam it would lose to any action.
    openings.listEvents(start, spendableEvents(start) & OPENING_EVENTS);
    for (let index = 0; index < openings.size; index++) {
      this.extend(start, openings.errands[index]);
      this.searchFromChild(widths.beam);
    }

    for (let rank = 0; rank < finalists.size; rank++) {
      const plan = finalists.positions[rank];
      plan[At.Phase] = Phase.Draw;
      plan[At.ActionsLeft] = 0;
      plans.offer(plan, evaluate(plan));
    }
  }

  /** Offers the finalists every turn that the beam finds from `child`. */
  private searchFromChild(width: number): void {
    const { byActionsLeft, afterFreeMoves, child } = this;
    const most = child[At.ActionsLeft];
    for (let actions = 0; actions <= most; actions++) byActionsLeft[actions].reset(width);
    this.keep(child, this.finalists, byActionsLeft[most]);

    for (let actions = most; actions >= 0; actions--) {
      const beam = byActionsLeft[actions];
      afterFreeMoves.reset(width);
      // Events are tried after only the best half of the beam: they have many targets.
      for (let rank = 0; 2 * rank < beam.size; rank++) this.playFreeMoves(beam.positions[rank]);
      if (actions === 0) break;
      for (let rank = 0; rank < beam.size; rank++) this.act(beam.positions[rank]);
      for (let rank = 0; 2 * rank < afterFreeMoves.size; rank++)
        this.act(afterFreeMoves.positions[rank]);
    }
  }

  private act(parent: Position): void {
    const { list, child, endings, finalists } = this;
    const seat = parent[At.Current];
    const fetches = movablePawns(parent) !== 0 || routeEvent(parent) !== NONE;
    list.listActions(parent);
    endings.reset(this.endingsKept);
    for (let index = 0; index < list.size; index++) {
      const errand = list.errands[index];
      this.extend(parent, errand);
      const beam = this.byActionsLeft[child[At.ActionsLeft]];
      const spent = child[At.ActionsLeft] < parent[At.ActionsLeft];
      const idle = jobOf(errand) === Job.Go && pawnOf(errand) === seat;
      if (!idle || child[At.Exposure] !== parent[At.Exposure]) {
        this.keep(child, finalists, spent ? beam : undefined);
        continue;
      }
      // A journey with no job ends a turn, since any job after it is listed with its own
      // journey. The exception is to fetch a teammate there, and pass that city's card.
      const goesOn = spent && fetches && holderOf(child, cityOf(errand)) !== NONE;
      this.keep(child, endings, goesOn ? beam : undefined);
    }
    for (let rank = 0; rank < endings.size; rank++) {
      finalists.offer(endings.positions[rank], endings.scores[rank]);
    }
  }

  private playFreeMoves(parent: Position): void {
    this.list.listFreeMoves(parent, spendableEvents(parent) & TURN_EVENTS);
    for (let index = 0; index < this.list.size; index++) {
      this.extend(parent, this.list.errands[index]);
      this.keep(this.child, this.finalists, this.afterFreeMoves);
    }
  }

  private extend(parent: Position, errand: Errand): void {
    const { child } = this;
    child.set(parent);
    perform(child, errand);
    addStep(child, errand);
    const job = jobOf(errand);
    if (child[At.JustCured] !== NONE) answerCure(child);
    if (job !== Job.Give && job !== Job.Take && job !== Job.Power && job !== Job.Use) return;
    for (let seat = 0; seat < child[At.Seats]; seat++) {
      if (isOverHandLimit(child, seat)) addStep(child, discardLeastUseful(child, seat));
    }
  }

  /** Offers a position to `turns` as a whole turn, and to `beam` as the start of one. */
  private keep(position: Position, turns: Beam, beam: Beam | undefined): void {
    if (position[At.Status] !== ONGOING) {
      return this.finalists.offer(position, CERTAIN - position[At.StepCount]);
    }
    const value = score(position);
    const short = this.goal ? this.goal.actionsShort(position) : 0;
    turns.offer(position, value - PENALTY_PER_ACTION_SHORT * short);
    // An errand and the discard or the event that follows it must still fit among the steps.
    if (!beam || position[At.StepCount] + 2 > Limit.Steps) return;
    const overdue = Math.max(0, short - position[At.ActionsLeft]);
    beam.offer(position, value - PENALTY_PER_ACTION_SHORT * overdue);
  }
}
