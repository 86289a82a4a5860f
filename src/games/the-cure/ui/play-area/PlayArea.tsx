import { ChevronsRight } from 'lucide-react';
import { REGIONS } from '../../rules';
import { useBoard } from '../context';
import { Banner } from './Banner';
import { Center } from './Center';
import { RegionCard } from './RegionCard';
import styles from './PlayArea.module.css';
import { Bag, Cdc } from './Stores';
import { Tracks } from './Tracks';

/** The regions lie roughly as on a map, which is also their order round the ring. */
export function PlayArea() {
  const { viewer } = useBoard();
  return (
    <div className={styles.frame}>
      {/* Without a seat there are no buttons, by which a keyboard could scroll it. */}
      <div className={styles.playArea} tabIndex={viewer === null ? 0 : undefined}>
        <Tracks />
        <div className={styles.ring}>
          {REGIONS.map((region) => (
            <div key={region} className={styles.plot} data-region={region}>
              <RegionCard region={region} />
              <span className={styles.link} aria-hidden>
                <ChevronsRight size={16} />
              </span>
            </div>
          ))}
          <div className={styles.hub}>
            <Bag />
            <Center />
            <Cdc />
          </div>
        </div>
      </div>
      <Banner />
    </div>
  );
}
