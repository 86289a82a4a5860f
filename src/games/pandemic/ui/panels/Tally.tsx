import { playerCardsLeft } from '../../rules';
import { useTable } from '../table';
import styles from './Tally.module.css';

/** The match in four numbers, for the end screen. */
export function Tally() {
  const { t, view } = useTable();
  const figures = {
    cures: Object.keys(view.cures).length,
    outbreaks: view.outbreaks,
    turns: view.turn,
    cards: playerCardsLeft(view),
  };
  return (
    <dl className={styles.tally}>
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{t(`board.tally.${name}`)}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
