import { marksAt } from '../../../../ui/team';
import type { City } from '../../rules';
import { useBoard } from '../context';
import styles from './marks.module.css';
import { placeAt } from './subjects';

/** A city's tasks and pings, in words. */
export function CityTasks({ city }: { city: City }) {
  const { team } = useBoard();
  return marksAt(team.marks, placeAt(city)).map(({ seat, type, text }) => (
    <div key={text} className={styles.task} data-seat={seat} data-mark={type}>
      {text}
    </div>
  ));
}
