import { ChevronsRight } from 'lucide-react';
import { REGIONS } from '../../rules';
import { Banner } from './Banner';
import { Center } from './Center';
import { RegionCard } from './RegionCard';
import styles from './Stage.module.css';
import { Bag, Cdc } from './Stores';
import { Tracks } from './Tracks';

/** The regions lie roughly as on a map, which is also their order round the ring. */
export function Stage() {
  return (
    <div className={styles.stage}>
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
      <Banner />
    </div>
  );
}
