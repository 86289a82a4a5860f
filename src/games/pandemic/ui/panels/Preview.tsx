import { isCity, type Fact } from '../../rules';
import { useBoard } from '../context';
import { Chip, CubeCount } from '../pieces';
import styles from './Preview.module.css';

/** The infection cards that the table was shown as this turn began, until the draw. */
export function Preview({ shown }: { shown: Fact[] }) {
  const { t, scene } = useBoard();
  const latest = shown.findLast(({ type }) => type === 'previewed' || type === 'drew');
  if (latest?.type !== 'previewed' || scene.result) return null;

  // An event may have put them in another order since.
  const known = scene.infectionLayers.slice(0, latest.cards.length);
  return (
    <p className={styles.preview} data-testid="preview">
      {t('board.recap.preview')}
      {known.map(([card]) => (
        <span key={card}>
          <Chip card={card} />
          {isCity(card) && <CubeCount city={card} />}
        </span>
      ))}
    </p>
  );
}
