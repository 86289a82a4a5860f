import { Map as MapIcon } from 'lucide-react';
import { Button, ListViewToggle, OddsToggle } from '../../../../ui';
import { useBoard } from '../context';
import styles from './Aids.module.css';

/** The switches for what the play area shows. A handset starts with the list, whatever is preferred. */
export function Aids() {
  const { t, presentation, showsList, setBoardOpen } = useBoard();
  if (presentation === 'screen') return null;
  return (
    <div className={styles.aids}>
      <OddsToggle />
      {presentation === 'handset' ? (
        <Button
          size="sm"
          icon={MapIcon}
          aria-label={t('board.map.show')}
          selected={!showsList}
          onPress={() => setBoardOpen(showsList)}
        />
      ) : (
        <ListViewToggle />
      )}
    </div>
  );
}
