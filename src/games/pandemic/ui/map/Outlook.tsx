import { planLetter, type Hints } from '../../../../ui/team';
import type { Talk } from '../../../core/talk';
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

/** Where each bot hopes to be next, with an arc from every pawn that would have to come. */
export function Hopes({ talk }: { talk: Talk<Pandemic> }) {
  const { t, view, nameOf } = useTable();
  const hopes = talk.remarks.flatMap(({ seat, remark }) =>
    remark.kind === 'explain' && remark.hope && seat !== view.current
      ? [{ seat, hope: remark.hope }]
      : [],
  );
  const cities = hopes.map(({ hope }) => hope.city);
  return hopes.map(({ seat, hope }, index) => {
    const { x, y } = pointOf(hope.city);
    const coming = hope.type === 'meet' ? [seat, hope.other] : [seat];
    return (
      <g key={seat} className={styles.hope} data-seat={seat} data-hope={hope.type}>
        {coming.map((pawn) => (
          <path key={pawn} d={flightPath(view.players[pawn].city, hope.city)} />
        ))}
        <circle cx={x} cy={y} r={12} />
        <Tag city={hope.city} level={levelOf(cities, index)}>
          {t(`board.hope.${hope.type}`, { name: nameOf(seat) })}
        </Tag>
      </g>
    );
  });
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
