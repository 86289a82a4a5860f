import { planLetter, type Hints } from '../../../../ui/team';
import type { Remark, Seat, Talk } from '../../../core';
import type { City, Pandemic } from '../../rules';
import { legsOf } from '../logic/legs';
import { useSeat, useTable } from '../table';
import { flightPath, pointOf } from './geometry';
import styles from './map.module.css';
import { Tag } from './Tag';
import { Trail } from './Trail';

/** How many of the tags before `index` are pinned to the same city. */
const levelOf = (cities: City[], index: number) =>
  cities.slice(0, index).filter((city) => city === cities[index]).length;

interface Mark {
  city: City;
  /** The pawns that would have to come. */
  pawns: Seat[];
  wording: string;
}

function markOf(seat: Seat, remark: Remark<Pandemic>): Mark | null {
  if (remark.kind === 'explain' && remark.hope) {
    const { hope } = remark;
    return { city: hope.city, pawns: hope.type === 'meet' ? [seat, hope.other] : [seat], wording: hope.type };
  }
  if (remark.kind !== 'suggest' || !('city' in remark.suggestion)) return null;
  const { suggestion } = remark;
  return { city: suggestion.city, pawns: 'pawn' in suggestion ? [suggestion.pawn] : [], wording: suggestion.type };
}

/** Where each bot hopes to be next, and where it suggests that an event be played. */
export function Hopes({ talk, withSuggestions }: { talk: Talk<Pandemic>; withSuggestions: boolean }) {
  const { t, view, nameOf } = useTable();
  const marks = talk.remarks.flatMap(({ seat, remark }) => {
    const mark = markOf(seat, remark);
    // A bot that is moving again has a newer plan than the one that it spoke of.
    const wanted = remark.kind === 'suggest' ? withSuggestions : seat !== view.current;
    return mark && wanted ? [{ seat, ...mark }] : [];
  });
  const cities = marks.map(({ city }) => city);
  return marks.map(({ seat, city, pawns, wording }, index) => (
    <g key={seat + wording} className={styles.hope} data-seat={seat} data-hope={wording}>
      {pawns.map((pawn) => (
        <path key={pawn} d={flightPath(view.players[pawn].city, city)} />
      ))}
      <circle cx={pointOf(city).x} cy={pointOf(city).y} r={12} />
      <Tag city={city} level={levelOf(cities, index)}>
        {t(`board.hope.${wording}`, { name: nameOf(seat) })}
      </Tag>
    </g>
  ));
}

/** The hinted plans, each marked with its letter and its chance where it leaves the player. */
export function Plans({ hints: { plans, focused } }: { hints: Hints<Pandemic> }) {
  const { t, latest, seat } = useSeat();
  const ends = plans.map(
    ({ moves }) => legsOf(latest, seat, moves).at(-1)?.to ?? latest.players[seat].city,
  );
  const faded = (index: number) => (focused !== null && focused !== index) || undefined;
  return (
    <>
      {plans.map(({ moves }, index) => (
        <g key={index} className={styles.plan} data-faded={faded(index)}>
          <Trail seat={seat} moves={moves} />
        </g>
      ))}
      {plans.map(({ chance }, index) => (
        <g
          key={index}
          className={styles.plan}
          data-faded={faded(index)}
          data-plan={planLetter(index)}
        >
          <Tag city={ends[index]} level={levelOf(ends, index)}>
            {t('board.plan', { letter: planLetter(index), chance })}
          </Tag>
        </g>
      ))}
    </>
  );
}
