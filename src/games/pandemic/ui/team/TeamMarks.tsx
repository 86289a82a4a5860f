import type { Mark } from '../../../../ui/team';
import type { Seat } from '../../../core';
import { eventNamed, type City, type Pandemic } from '../../rules';
import { useBoard, type BoardState } from '../context';
import { pointOf } from '../map/geometry';
import { Tag } from '../map/Tag';
import { useTagPlaces } from '../map/useTagPlaces';
import { Sign } from '../symbols';
import styles from './marks.module.css';

interface Note {
  city: City;
  seat: Seat;
  type: string;
  text: string;
  isTentative: boolean;
}

const noteOf = ({ t }: BoardState, { at, seat, type, isTentative }: Mark<Pandemic>): Note => ({
  city: at.city,
  seat,
  type,
  isTentative,
  text: t(`board.mark.${type}`),
});

function suggestions({ team, words, scene }: BoardState): Note[] {
  return team.remarks.flatMap(({ remark }): Note | [] => {
    if (remark.kind !== 'suggest' || !remark.suggestion.city || scene.result) return [];
    const { type, city } = remark.suggestion;
    const text = `${words.card(eventNamed(type)!)}?`;
    return { city, seat: remark.to, type, text, isTentative: true };
  });
}

/** A tag for each task, ping and suggested event. A seat has one tag in a city, its latest. */
export function TeamMarks() {
  const board = useBoard();
  const { scene, team } = board;
  const all = [...team.marks.map((mark) => noteOf(board, mark)), ...suggestions(board)];
  const notes = [...new Map(all.map((note) => [`${note.seat} ${note.city}`, note])).values()];
  const boxes = useTagPlaces(notes);
  return notes.map(({ city, seat, type, text, isTentative }, index) => (
    <g
      key={`${seat} ${city}`}
      className={styles.mark}
      data-seat={seat}
      data-mark={type}
      data-tentative={isTentative || undefined}
      aria-hidden
    >
      {type === 'ping' && <circle cx={pointOf(city).x} cy={pointOf(city).y} r={14} />}
      <Tag
        city={city}
        box={boxes[index]}
        text={text}
        symbol={<Sign name={scene.players[seat].role} size={11} />}
      />
    </g>
  ));
}
