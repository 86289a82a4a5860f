import { Gauge, Layers } from 'lucide-react';
import { DiseaseShape } from '../../../../ui';
import { Sign } from '../symbols';
import styles from './signs.module.css';

/** As the map and the status bar draw them. */
export const SIGNS = {
  cube: <DiseaseShape color="blue" size={13} />,
  station: (
    <span className={styles.filled}>
      <Sign name="station" size={18} />
    </span>
  ),
  supply: (
    <span className={styles.supply} data-color="blue" aria-hidden>
      <DiseaseShape color="blue" size={10} />
      18
    </span>
  ),
  outbreaks: <Sign name="outbreak" size={16} />,
  epidemics: <Sign name="epidemic" size={16} />,
  rate: <Gauge size={16} aria-hidden />,
  cards: <Layers size={16} aria-hidden />,
};
