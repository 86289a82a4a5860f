import { Dices, Flag, FlaskConical, HandHelping, MapPin, Users } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { marksAt, planLetter, type Mark } from '../../../../ui/team';
import { percent } from '../../../../ui/team/chance';
import { USES, type Place, type Region, type TheCure } from '../../rules';
import { DiseaseShape } from '../../../../ui';
import { SYMBOLS } from '../art/drawings';
import { Icon } from '../art/Icon';
import { stepsOf, type PlanStep } from '../logic/plan-steps';
import { useBoard } from '../context';
import { placeAt } from '../team/subjects';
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
  return plans.map(({ seat, moves, chance, letter }, index) => {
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
        <b>{letter ?? planLetter(index)}</b>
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

const TASK_SIGNS: Partial<Record<Mark<TheCure>['type'], ReactNode>> = {
  meet: <Users size={13} />,
  go: <Flag size={13} />,
  treat: <Icon drawing={SYMBOLS.treat} size={13} />,
  handOver: <HandHelping size={13} />,
  lift: <Icon drawing={SYMBOLS.helicopter} size={13} />,
  ping: <MapPin size={13} />,
};

/** A tag for each seat that has tasks or a ping in a region. */
function Tasks({ region }: { region: Region }) {
  const { team, nameOf } = useBoard();
  const here = marksAt(team.marks, placeAt(region));
  return [...new Set(here.map(({ seat }) => seat))].map((seat) => {
    const marks = here.filter((mark) => mark.seat === seat);
    const types = [...new Set(marks.map(({ type }) => type))];
    return (
      <span
        key={seat}
        className={styles.task}
        data-seat={seat}
        data-ping={types.includes('ping') || undefined}
        data-tentative={marks.every(({ isTentative }) => isTentative) || undefined}
        role="img"
        aria-label={marks.map(({ text }) => text).join('; ')}
      >
        {types.map((type) => (
          <Fragment key={type}>{TASK_SIGNS[type]}</Fragment>
        ))}
        <span className={styles.detail}>
          <bdi>{nameOf(seat)}</bdi>
        </span>
      </span>
    );
  });
}

/** Plans while there are any, and otherwise the team's tasks in a place. */
export function Marks({ place }: { place: Place }) {
  const { plans, catchingUp } = useBoard();
  if (catchingUp) return null;
  return (
    <div className={styles.marks} data-place={typeof place === 'number' ? 'region' : place}>
      <Plans place={place} />
      {plans.length === 0 && typeof place === 'number' && <Tasks region={place} />}
    </div>
  );
}
