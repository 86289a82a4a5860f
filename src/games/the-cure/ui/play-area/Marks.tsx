import { Dices, FlaskConical, HandHelping, type LucideIcon } from 'lucide-react';
import { planLetter } from '../../../../ui/team';
import { percent } from '../../../../ui/team/chance';
import { USES, type Place } from '../../rules';
import { DiseaseShape } from '../../../../ui';
import { SYMBOLS } from '../art/drawings';
import { Icon } from '../art/Icon';
import { stepsOf, type PlanStep } from '../logic/plan-steps';
import { Pawn } from '../Pawn';
import { useBoard } from '../context';
import styles from './Marks.module.css';

const SIGNS: Partial<Record<PlanStep['name'], LucideIcon>> = {
  roll: Dices,
  reroll: Dices,
  findCure: FlaskConical,
  giveSamples: HandHelping,
};

function StepSign({ step: { name, color } }: { step: PlanStep }) {
  const Sign = SIGNS[name];
  const use = USES.find((each) => each === name);
  return (
    <span>
      {use && <Icon drawing={SYMBOLS[use]} size={14} />}
      {Sign && <Sign size={14} />}
      {color && <DiseaseShape color={color} size={11} />}
    </span>
  );
}

/** The parts of the plans that happen in a place. A plan's chance stands at its start. */
function Plans({ place }: { place: Place }) {
  const { view, plans, hints, say } = useBoard();
  return plans.map(({ seat, moves, chance }, index) => {
    const steps = stepsOf(view, seat, moves);
    const here = steps.filter((step) => step.place === place);
    if (here.length === 0) return null;
    return (
      <span
        key={index}
        className={styles.plan}
        data-focus={hints.focused === null ? undefined : hints.focused === index}
        aria-hidden
      >
        <b>{planLetter(index)}</b>
        <span className={styles.detail}>
          {here.map((step, order) => (
            <StepSign key={order} step={step} />
          ))}
          {here[0] === steps[0] &&
            chance !== undefined &&
            say('board.percent', { chance: percent(chance) })}
        </span>
      </span>
    );
  });
}

function Tasks({ place }: { place: Place }) {
  const { marks } = useBoard().team;
  return marks
    .filter(({ at }) => at.region === place)
    .map(({ seat, text }) => (
      <span key={text} className={styles.hope} data-seat={seat} role="img" aria-label={text}>
        <Pawn seat={seat} size={16} />
      </span>
    ));
}

/** Plans while there are any, and otherwise the team's tasks in a place. */
export function Marks({ place }: { place: Place }) {
  const { plans, catchingUp } = useBoard();
  if (catchingUp) return null;
  return (
    <div className={styles.marks} data-place={typeof place === 'number' ? 'region' : place}>
      {plans.length ? <Plans place={place} /> : <Tasks place={place} />}
    </div>
  );
}
