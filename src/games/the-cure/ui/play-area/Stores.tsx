import { COLORS, rateAt, total } from '../../rules';
import { InfectionDie } from '../art/Dice';
import { SYMBOLS } from '../art/drawings';
import { Icon } from '../art/Icon';
import { useBoard } from '../context';
import styles from './Hub.module.css';
import { Marks } from './Marks';

/** With fewer draws than this left in it, the bag is shown as running low. */
const FEW_DRAWS = 3;

function Store({ place, isLow }: { place: 'bag' | 'cdc'; isLow?: boolean }) {
  const { scene, say } = useBoard();
  const dice = scene[place];
  return (
    <section
      className={styles.store}
      data-spot={place}
      data-low={isLow || undefined}
      aria-label={say(`board.${place}.title`)}
    >
      <header>
        <Icon drawing={SYMBOLS[place === 'bag' ? 'bag' : 'cross']} size={16} />
        <h2>{say(`board.${place}.title`)}</h2>
        <Marks place={place} />
        <b>{total(dice)}</b>
      </header>
      <ul>
        {COLORS.map((color) => (
          <li key={color} data-empty={dice[color] === 0 || undefined}>
            <InfectionDie color={color} />
            <span aria-hidden>{dice[color]}</span>
            <span className="sr-only">{say('board.dice', { count: dice[color], color })}</span>
          </li>
        ))}
      </ul>
      <p>{say(`board.${place}.note`, { count: rateAt(scene.track) })}</p>
    </section>
  );
}

export function Bag() {
  const { scene } = useBoard();
  return <Store place="bag" isLow={total(scene.bag) < FEW_DRAWS * rateAt(scene.track)} />;
}

export const Cdc = () => <Store place="cdc" />;
