import {
  ArrowLeftRight,
  Cross,
  Flag,
  Hexagon,
  MapPin,
  Route,
  Users,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import type { Mark } from '../../../../ui/team';
import { eventNamed, type Pandemic } from '../../rules';
import { useBoard, type BoardState } from '../context';
import { pointOf } from '../map/geometry';
import { Tag } from '../map/Tag';
import { SYMBOL_WIDTH } from '../map/tags';
import { useTagPlaces } from '../map/useTagPlaces';
import { Sign } from '../symbols';
import styles from './marks.module.css';
import { placeAt } from './subjects';

/** Any other task with a place is a hand-over. */
const ICONS: Partial<Record<Mark<Pandemic>['type'], LucideIcon>> = {
  treat: Cross,
  meet: Users,
  go: Flag,
  build: Hexagon,
  play: Zap,
  lift: Route,
  ping: MapPin,
};

function suggestions({ team, words, scene }: BoardState): Mark<Pandemic>[] {
  return team.remarks.flatMap(({ remark }): Mark<Pandemic> | [] => {
    if (remark.kind !== 'suggest' || !remark.suggestion.city || scene.result) return [];
    const { type, city } = remark.suggestion;
    const text = `${words.card(eventNamed(type)!)}?`;
    return { at: placeAt(city), seat: remark.to, type: 'play', text, isTentative: true };
  });
}

/** A small tag for each task and ping, which a city's card puts into words, and for each suggestion. */
export function TeamMarks() {
  const board = useBoard();
  const { scene, team } = board;
  const all = [...team.marks.map((mark) => ({ ...mark, text: '' })), ...suggestions(board)];
  const keyOf = ({ seat, at }: Mark<Pandemic>) => `${seat} ${at.city}`;
  const marks = [...new Map(all.map((mark) => [keyOf(mark), mark])).values()];
  const boxes = useTagPlaces(marks.map(({ at, text }) => ({ ...at, text, symbols: text ? 1 : 2 })));

  return marks.map((mark, index) => {
    const { at, seat, type, text, isTentative } = mark;
    const Icon = ICONS[type] ?? ArrowLeftRight;
    const { x, y } = pointOf(at.city);
    const symbol = (
      <>
        <Sign name={scene.players[seat].role} size={11} />
        {!text && <Icon x={SYMBOL_WIDTH} size={11} strokeWidth={2.6} />}
      </>
    );
    return (
      <g
        key={keyOf(mark) + type}
        className={styles.mark}
        data-seat={seat}
        data-mark={type}
        data-tentative={isTentative || undefined}
        aria-hidden
      >
        {type === 'ping' && <circle cx={x} cy={y} r={14} />}
        <Tag city={at.city} box={boxes[index]} text={text} symbol={symbol} />
      </g>
    );
  });
}
