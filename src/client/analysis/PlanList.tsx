import type { Plan } from '../../../bots/analysis/types';
import type { PlayView, Seat } from '../../games/core';
import { sayPoint } from '../../games/core/talk/words';
import { Button } from '../../ui';
import { planLetter } from '../../ui/team';
import { roundChance } from '../../ui/team/chance';
import { changesOfMaker } from '../../ui/team/plan-line';
import styles from './panel.module.css';
import type { SteadyPlans } from './useSteadyPlans';
import { sayMoves, type Wording } from './wording';

interface PlanListProps {
  steady: SteadyPlans;
  view: PlayView;
  wording: Wording;
  /** `null` once no plan is under the pointer or has the focus. */
  onPoint(index: number | null): void;
  onPlay(plan: Plan): void;
}

function sayReasons({ t, nameOf, words }: Wording, { reasons }: Plan, lead: Seat): string {
  const isNamed = changesOfMaker(
    reasons.map(({ seat }) => seat),
    lead,
  );
  const sentences = reasons.map(({ seat, remark }, index) => {
    const text = t('analysis:because', { reason: sayPoint(words, 'reason', remark.reason) });
    return isNamed[index] ? t('analysis:byPlayer', { name: nameOf(seat), text }) : text;
  });
  return [...new Set(sentences)].join(' ');
}

export function PlanList({ steady, view, wording, onPoint, onPlay }: PlanListProps) {
  const { plans, touch, isSettled } = steady;
  const lead = view.current;
  return (
    <ol className={styles.plans} onPointerMove={touch} onPointerDown={touch}>
      {plans.map((plan, index) => (
        <li key={index}>
          <Button
            variant="bare"
            className={styles.plan}
            data-testid="plan"
            onHoverChange={(isOver) => onPoint(isOver ? index : null)}
            onFocusChange={(isOn) => onPoint(isOn ? index : null)}
            onPress={() => isSettled() && onPlay(plan)}
          >
            <span className={styles.letter}>{planLetter(index)}</span>
            <span>{sayMoves(wording, view, lead, plan.moves)}</span>
            <strong>{wording.t('ui:team.percent', { chance: roundChance(plan.chance) })}</strong>
            <small>{sayReasons(wording, plan, lead)}</small>
          </Button>
        </li>
      ))}
    </ol>
  );
}
