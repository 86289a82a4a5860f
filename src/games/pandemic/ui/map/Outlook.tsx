import { Lightbulb } from 'lucide-react';
import { planLetter, type Hints } from '../../../../ui/team';
import type { Remark, Seat, Talk } from '../../../core';
import type { City, Move, Pandemic } from '../../rules';
import { legsOf } from '../logic/legs';
import { Sign } from '../symbols';
import { useSeat, useTable } from '../table';
import { flightPath, pointOf } from './geometry';
import styles from './map.module.css';
import { Tag } from './Tag';
import { placeTags } from './tags';
import { Trail } from './Trail';

interface Mark {
  city: City;
  /** The pawns that would have to come. */
  pawns: Seat[];
  wording: string;
}

function markOf(seat: Seat, remark: Remark<Pandemic>): Mark | null {
  if (remark.kind === 'explain' && remark.hope) {
    const { hope } = remark;
    return {
      city: hope.city,
      pawns: hope.type === 'meet' ? [seat, hope.other] : [seat],
      wording: hope.type,
    };
  }
  if (remark.kind !== 'suggest' || !('city' in remark.suggestion)) return null;
  const { suggestion } = remark;
  return {
    city: suggestion.city,
    pawns: 'pawn' in suggestion ? [suggestion.pawn] : [],
    wording: suggestion.type,
  };
}

/** Where each bot hopes to be next, and where it suggests that an event be played. */
export function Hopes({
  talk,
  withSuggestions,
}: {
  talk: Talk<Pandemic>;
  withSuggestions: boolean;
}) {
  const { t, view } = useTable();
  const marks = talk.remarks.flatMap(({ seat, remark }) => {
    const mark = markOf(seat, remark);
    // A bot that is moving again has a newer plan than the one that it spoke of.
    const wanted = remark.kind === 'suggest' ? withSuggestions : seat !== view.current;
    return mark && wanted ? [{ seat, ...mark, text: t(`board.hope.${mark.wording}`) }] : [];
  });
  const boxes = placeTags(marks);
  return marks.map(({ seat, city, pawns, wording, text }, index) => (
    <g key={seat + wording} className={styles.hope} data-seat={seat} data-hope={wording}>
      {pawns.map((pawn) => (
        <path key={pawn} d={flightPath(view.players[pawn].city, city)} />
      ))}
      <circle cx={pointOf(city).x} cy={pointOf(city).y} r={12} />
      <Tag
        city={city}
        box={boxes[index]}
        text={text}
        symbol={<Sign name={view.players[seat].role} size={11} />}
      />
    </g>
  ));
}

interface PlansProps {
  seat: Seat;
  plans: { moves: Move[]; text: string; name: string }[];
  /** The index of the plan to show alone. */
  focused?: number | null;
}

/** Each plan's journeys, with a tag where it leaves the player. */
function Plans({ seat, plans, focused = null }: PlansProps) {
  const { latest } = useTable();
  const tags = plans.map(({ moves, text }) => ({
    city: legsOf(latest, seat, moves).at(-1)?.to ?? latest.players[seat].city,
    text,
  }));
  const boxes = placeTags(tags);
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
  const lettered = plans.map(({ moves, chance }, index) => {
    const letter = planLetter(index);
    return { moves, name: letter, text: t('board.plan', { letter, chance }) };
  });
  return <Plans seat={seat} plans={lettered} focused={focused} />;
}

export function Sketch({ seat, moves }: { seat: Seat; moves: Move[] }) {
  const { t } = useTable();
  return <Plans seat={seat} plans={[{ moves, name: 'sketch', text: t('board.sketch') }]} />;
}
