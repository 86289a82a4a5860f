import { ACTIONS_PER_TURN, HAND_LIMIT } from '../../../src/games/pandemic/rules';
import { CERTAIN, ONGOING, type Evaluator, type PlanSink } from '../../search';
import { addToTrail, Job, jobOf, partnerOf, pawnOf, type Errand } from '../model/errand';
import { Event, NONE } from '../model/map';
import { perform } from '../model/perform';
import { At, createPosition, Limit, Phase, type Position } from '../model/position';
import { score } from '../score/score';
import { Beam } from './beam';
import { shedCard } from './discards';
import { ErrandList, maySpend } from './errands';

export interface Breadth {
  /** How many positions are carried on for each number of actions left. */
  beam: number;
  /** How many whole turns, picked by the hand-made score, the evaluator gets to see. */
  finalists: number;
}

/** Something that a plan must do if it can, or else come as near to as it can. */
export interface Aim {
  /** The city or card that it is about, or `NONE`. */
  subject: number;
  /** The actions that it would still take. */
  actionsShort(position: Position): number;
}

/** Outweighs anything else that one action could do. */
const PENALTY_PER_ACTION_SHORT = 4;

const WIDEST: Breadth = { beam: 32, finalists: 256 };

/** Plans a whole turn as a string of errands, by a beam search on the hand-made score. */
export class Planner {
  private readonly byActionsLeft = Array.from(
    { length: ACTIONS_PER_TURN + 1 },
    () => new Beam(WIDEST.beam),
  );
  private readonly afterEvents = new Beam(WIDEST.beam);
  private readonly finalists = new Beam(WIDEST.finalists);
  private readonly list = new ErrandList();
  private readonly child = createPosition();
  private aim: Aim | undefined;

  plan(
    decision: Position,
    breadth: Breadth,
    evaluate: Evaluator<Position>,
    plans: PlanSink<Position>,
    aim?: Aim,
  ): void {
    const { byActionsLeft, afterEvents, finalists, child } = this;
    this.aim = aim;
    this.list.wanted = aim?.subject ?? NONE;
    for (const beam of byActionsLeft) beam.reset(breadth.beam);
    finalists.reset(breadth.finalists);
    child.set(decision);
    child[At.TrailLength] = 0;
    this.keep(child, byActionsLeft[child[At.ActionsLeft]]);

    for (let actions = decision[At.ActionsLeft]; actions >= 0; actions--) {
      const beam = byActionsLeft[actions];
      afterEvents.reset(breadth.beam);
      // Events are tried after only the best half of the beam: they have many targets.
      for (let rank = 0; 2 * rank < beam.size; rank++) this.playEvents(beam.positions[rank]);
      if (actions === 0) break;
      for (let rank = 0; rank < beam.size; rank++) this.act(beam.positions[rank]);
      for (let rank = 0; 2 * rank < afterEvents.size; rank++) this.act(afterEvents.positions[rank]);
    }

    for (let rank = 0; rank < finalists.size; rank++) {
      const plan = finalists.positions[rank];
      plan[At.Phase] = Phase.Draw;
      plan[At.ActionsLeft] = 0;
      plans.offer(plan, evaluate(plan));
    }
  }

  private act(parent: Position): void {
    const { list, child } = this;
    list.listActions(parent);
    for (let index = 0; index < list.size; index++) {
      const errand = list.errands[index];
      this.extend(parent, errand);
      // Going somewhere for its own sake ends a turn. Whatever could follow is an errand itself.
      const idle =
        jobOf(errand) === Job.Go &&
        pawnOf(errand) === parent[At.Current] &&
        child[At.Exposure] === parent[At.Exposure];
      const spent = child[At.ActionsLeft] < parent[At.ActionsLeft];
      const goesOn = spent && (!idle || child[At.ActionsLeft] === 0);
      this.keep(child, goesOn ? this.byActionsLeft[child[At.ActionsLeft]] : undefined);
    }
  }

  private playEvents(parent: Position): void {
    const airlift = maySpend(parent, Event.Airlift);
    const grant = maySpend(parent, Event.Grant);
    if (!airlift && !grant) return;
    this.list.listEvents(parent, airlift, grant);
    for (let index = 0; index < this.list.size; index++) {
      this.extend(parent, this.list.errands[index]);
      this.keep(this.child, this.afterEvents);
    }
  }

  private extend(parent: Position, errand: Errand): void {
    const { child } = this;
    child.set(parent);
    perform(child, errand);
    addToTrail(child, errand);
    const job = jobOf(errand);
    if (job !== Job.Give && job !== Job.Take) return;
    const taker = job === Job.Give ? partnerOf(errand) : pawnOf(errand);
    if (child[At.HandSize + taker] > HAND_LIMIT) addToTrail(child, shedCard(child, taker));
  }

  private keep(position: Position, beam: Beam | undefined): void {
    if (position[At.Status] !== ONGOING) {
      return this.finalists.offer(position, CERTAIN - position[At.TrailLength]);
    }
    const value = score(position);
    const short = this.aim ? this.aim.actionsShort(position) : 0;
    this.finalists.offer(position, value - PENALTY_PER_ACTION_SHORT * short);
    // An errand and the discard that it forces must still fit in the trail.
    if (!beam || position[At.TrailLength] + 2 > Limit.Errands) return;
    const overdue = Math.max(0, short - position[At.ActionsLeft]);
    beam.offer(position, value - PENALTY_PER_ACTION_SHORT * overdue);
  }
}
