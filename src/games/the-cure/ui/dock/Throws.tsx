import {
  CURE_TARGET,
  cureBonus,
  cureTotal,
  landingPlace,
  type CureRoll,
  type InfectionRoll,
} from '../../rules';
import { cssVars, InfectionDie } from '../art/Dice';
import { useBoard } from '../context';
import styles from './Hand.module.css';

export function InfectionThrow({ dice }: { dice: InfectionRoll[] }) {
  const { words } = useBoard();
  return (
    <div className={styles.throw} style={cssVars({ '--count': dice.length })} aria-hidden>
      {dice.map(({ color, pips }, index) => (
        <span
          key={index}
          className={styles.thrown}
          data-spot={`thrown-${index}`}
          data-tumbling
          style={cssVars({ '--order': index })}
        >
          <InfectionDie color={color} pips={pips} />
          {dice.length <= 6 && <small data-late>{words.place(landingPlace(pips))}</small>}
        </span>
      ))}
    </div>
  );
}

export function CureThrow({
  color,
  rolls,
  rerolled,
  tumbling,
}: CureRoll & { rerolled?: number; tumbling?: boolean }) {
  const { scene, say } = useBoard();
  const bonus = cureBonus(scene.players[scene.current].role);
  const total = cureTotal(scene, { color, rolls });
  return (
    <div className={styles.throw} style={cssVars({ '--count': rolls.length + 3 })}>
      {rolls.map((pips, index) => (
        <span
          key={index}
          className={styles.thrown}
          data-tumbling={(tumbling && (rerolled ?? index) === index) || undefined}
          style={cssVars({ '--order': index })}
        >
          <InfectionDie color={color} pips={pips} />
        </span>
      ))}
      <p
        className={styles.total}
        data-late={tumbling}
        data-enough={total >= CURE_TARGET || undefined}
      >
        <b>{say('board.dock.total', { total, bonus, context: bonus ? 'bonus' : undefined })}</b>
        {say('board.dock.target', { target: CURE_TARGET })}
      </p>
    </div>
  );
}
