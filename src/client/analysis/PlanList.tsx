import { useEffect, useRef, useState } from 'react';
import type { Plan } from '../../../bots/analysis/types';
import type { PlayView, Seat } from '../../games/core';
import { sayPoint } from '../../games/core/talk/words';
import { Button } from '../../ui';
import { planLetter } from '../../ui/team';
import { roundChance } from '../../ui/team/chance';
import styles from './panel.module.css';
import { sayMoves, type Wording } from './wording';

/** About how long a finger takes to land, or to stop, in milliseconds. */
const REACTION_TIME = 400;

const keyOf = (plans: Plan[]) => JSON.stringify(plans.map(({ moves }) => moves));

/**
 * Keeps a press from playing a plan that its maker never saw. The rows wait while a pointer moves
 * over them, and a press just after they have changed does not count.
 */
function useSteadyPlans(latest: Plan[]) {
  const [shown, show] = useState(latest);
  const touchedAt = useRef(-Infinity);
  const changedAt = useRef(-Infinity);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function catchUp() {
      const isRearranged = shown.length > 0 && keyOf(latest) !== keyOf(shown);
      if (isRearranged && performance.now() - touchedAt.current < 2 * REACTION_TIME) {
        timer = setTimeout(catchUp, REACTION_TIME);
        return;
      }
      if (isRearranged) changedAt.current = performance.now();
      show(latest);
    }
    catchUp();
    return () => clearTimeout(timer);
  }, [latest, shown]);
  return {
    shown,
    touch: () => void (touchedAt.current = performance.now()),
    isSettled: () => performance.now() - changedAt.current > REACTION_TIME,
  };
}

interface PlanListProps {
  plans: Plan[];
  view: PlayView;
  /** The seat whose moves need no name. */
  lead: Seat;
  wording: Wording;
  /** `null` once no plan is under the pointer or has the focus. */
  onPoint(index: number | null): void;
  onPlay(plan: Plan): void;
}

function sayReasons({ t, nameOf, words }: Wording, { reasons }: Plan, lead: Seat): string {
  const sentences = reasons.map(({ seat, remark }) => {
    const text = t('analysis:because', { reason: sayPoint(words, 'reason', remark.reason) });
    return seat === lead ? text : t('analysis:byPlayer', { name: nameOf(seat), text });
  });
  return [...new Set(sentences)].join(' ');
}

/** The plans of one position: give it a new `key` for another. */
export function PlanList({ plans, view, lead, wording, onPoint, onPlay }: PlanListProps) {
  const { shown, touch, isSettled } = useSteadyPlans(plans);
  return (
    <ol className={styles.plans} onPointerMove={touch} onPointerDown={touch}>
      {shown.map((plan, index) => (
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
