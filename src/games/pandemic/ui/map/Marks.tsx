import { Lightbulb } from 'lucide-react';
import { allMovesOf, planLetter, type Hints } from '../../../../ui/team';
import type { Seat } from '../../../core';
import type { Move, Pandemic } from '../../rules';
import { legsOf } from '../logic/legs';
import { useSeat, useBoard } from '../context';
import styles from './map.module.css';
import { Tag } from './Tag';
import { Trail } from './Trail';
import { useTagPlaces } from './useTagPlaces';

interface PlansProps {
  seat: Seat;
  plans: { moves: Move[]; text: string; name: string }[];
  /** The index of the plan to show alone. */
  focused?: number | null;
}

/** Each plan's journeys, with a tag where it leaves the player. */
function Plans({ seat, plans, focused = null }: PlansProps) {
  const { view } = useBoard();
  const tags = plans.map(({ moves, text }) => ({
    city: legsOf(view, seat, moves).at(-1)?.to ?? view.players[seat].city,
    text,
  }));
  const boxes = useTagPlaces(tags);
  const faded = (index: number) => (focused !== null && focused !== index) || undefined;
  return (
    <>
      {plans.map(({ moves }, index) => (
        <g key={index} className={styles.plan} data-faded={faded(index)}>
          <Trail seat={seat} moves={moves} />
        </g>
      ))}
      {/* Last first, so that no later tag's line crosses an earlier one's text. */}
      {tags
        .map((tag, index) => (
          <g
            key={index}
            className={styles.plan}
            data-faded={faded(index)}
            data-plan={plans[index].name}
          >
            <Tag {...tag} box={boxes[index]} symbol={<Lightbulb size={11} strokeWidth={2.6} />} />
          </g>
        ))
        .reverse()}
    </>
  );
}

export function HintedPlans({ hints: { plans, focused } }: { hints: Hints<Pandemic> }) {
  const { t, seat } = useSeat();
  const lettered = plans.map((plan, index) => {
    const letter = planLetter(index);
    const text = t('board.plan', { letter, chance: plan.chance });
    return { moves: allMovesOf<Pandemic>(plan), name: letter, text };
  });
  return <Plans seat={seat} plans={lettered} focused={focused} />;
}

export function Sketch({ seat, moves, letter }: { seat: Seat; moves: Move[]; letter?: string }) {
  const { t } = useBoard();
  return (
    <Plans seat={seat} plans={[{ moves, name: 'sketch', text: letter ?? t('board.sketch') }]} />
  );
}
