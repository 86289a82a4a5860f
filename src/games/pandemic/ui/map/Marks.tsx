import { Lightbulb } from 'lucide-react';
import type { Playback } from '../../../../ui';
import { planLetter, type Hints } from '../../../../ui/team';
import type { Said, Seat, Talk } from '../../../core';
import { CITIES, type City, type Fact, type Move, type Pandemic } from '../../rules';
import { stillHopes } from '../logic/hopes';
import { legsOf } from '../logic/legs';
import { worstCubes } from '../logic/orders';
import { Sign } from '../symbols';
import { useSeat, useBoard } from '../context';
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

function markOf(seat: Seat, remark: Said<Pandemic>['remark']): Mark | null {
  if (remark.kind === 'explain' && remark.hope) {
    const { hope } = remark;
    return {
      city: hope.city,
      pawns: hope.type === 'meet' ? [seat, hope.other] : [seat],
      wording: hope.type,
    };
  }
  if (remark.kind !== 'suggest') return null;
  const { type, city, pawn } = remark.suggestion;
  return city ? { city, pawns: pawn === undefined ? [] : [pawn], wording: type } : null;
}

function useTagPlaces(tags: { city: City; text: string }[]) {
  const { scene, words } = useBoard();
  const occupied = CITIES.filter(
    (city) => worstCubes(scene, city) > 0 || scene.players.some((player) => player.city === city),
  );
  return placeTags(tags, { nameOf: words.card, occupied });
}

interface HopesProps {
  talk: Talk<Pandemic>;
  playback: Playback<Fact>;
}

/** Where each bot hopes to be next, and where it suggests that an event be played. */
export function Hopes({ talk, playback: { shown, pending } }: HopesProps) {
  const { t, scene, seats, catchingUp } = useBoard();
  function isCurrent(seat: Seat, remark: Said<Pandemic>['remark']) {
    if (scene.result || seats[seat].kind !== 'bot') return false;
    if (remark.kind !== 'explain') return !catchingUp;
    // The talk runs ahead of a playback.
    const isEarly = pending.some((fact) => fact.type === 'drew' && fact.seat === seat);
    return !isEarly && !!remark.hope && stillHopes(remark.hope, seat, scene, shown);
  }
  const marks = talk.remarks.flatMap(({ seat, remark }) => {
    const mark = isCurrent(seat, remark) && markOf(seat, remark);
    return mark ? [{ seat, ...mark, text: t(`board.hope.${mark.wording}`) }] : [];
  });
  const boxes = useTagPlaces(marks);
  return marks.map(({ seat, city, pawns, wording, text }, index) => (
    <g key={seat + wording} className={styles.hope} data-seat={seat} data-hope={wording}>
      {pawns.map((pawn) => (
        <path key={pawn} d={flightPath(scene.players[pawn].city, city)} />
      ))}
      <circle cx={pointOf(city).x} cy={pointOf(city).y} r={12} />
      <Tag
        city={city}
        box={boxes[index]}
        text={text}
        symbol={<Sign name={scene.players[seat].role} size={11} />}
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
  const lettered = plans.map(({ moves, chance }, index) => {
    const letter = planLetter(index);
    return { moves, name: letter, text: t('board.plan', { letter, chance }) };
  });
  return <Plans seat={seat} plans={lettered} focused={focused} />;
}

export function Sketch({ seat, moves }: { seat: Seat; moves: Move[] }) {
  const { t } = useBoard();
  return <Plans seat={seat} plans={[{ moves, name: 'sketch', text: t('board.sketch') }]} />;
}
