import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import { DiseaseShape } from '../../../../ui';
import {
  CROSS,
  facesOf,
  TREATS_IN_A_ROW,
  usesOf,
  type Color,
  type Face,
  type Pips,
  type Role,
} from '../../rules';
import { SYMBOLS } from './drawings';
import { Icon } from './Icon';
import styles from './Dice.module.css';

/** Custom properties for the `style` attribute. */
export const cssVars = (values: Record<`--${string}`, string | number>) => values as CSSProperties;

/** One side of a player's die. It takes its size from `--die`. */
export function FaceTile({ face }: { face: Face }) {
  const symbols = face === 'biohazard' ? [face] : usesOf(face);
  const times = TREATS_IN_A_ROW[face];
  return (
    <span
      className={styles.face}
      data-face={face}
      data-split={symbols.length > 1 || undefined}
      aria-hidden
    >
      {symbols.map((symbol) => (
        <Icon key={symbol} drawing={SYMBOLS[symbol]} />
      ))}
      {times && <b>{times}</b>}
    </span>
  );
}

/** A player's die as a cube, with `face` in front and the role's other five around it. */
export function Cube({ role, face, tumbling }: { role: Role; face: Face; tumbling: boolean }) {
  const others = facesOf(role).toSpliced(facesOf(role).indexOf(face), 1);
  return (
    <span className={styles.cube} data-tumbling={tumbling || undefined}>
      {[face, ...(tumbling ? others : [])].map((side, index) => (
        <FaceTile key={index} face={side} />
      ))}
    </span>
  );
}

export function RoleFaces({ role }: { role: Role }) {
  const { t } = useTranslation('the-cure');
  return (
    <span className={styles.faces}>
      {facesOf(role).map((face, index) => {
        const name = t(`face.${face}.name`);
        return (
          <span key={index} role="img" aria-label={name} title={name}>
            <FaceTile face={face} />
          </span>
        );
      })}
    </span>
  );
}

interface InfectionDieProps {
  color: Color;
  /** The side that it was thrown to. At rest, a die shows only its disease's shape. */
  pips?: Pips;
  /** Milliseconds until it appears, for a die that is still on its way. */
  arrivesIn?: number;
}

/** An infection die. It takes its size from `--infection-die`. */
export function InfectionDie({ color, pips, arrivesIn }: InfectionDieProps) {
  return (
    <span
      className={styles.infectionDie}
      data-color={color}
      data-thrown={pips !== undefined || undefined}
      data-arriving={arrivesIn !== undefined || undefined}
      style={cssVars({ '--arrives': `${arrivesIn ?? 0}ms` })}
      aria-hidden
    >
      <DiseaseShape color={color} />
      {pips !== undefined && <b>{pips === CROSS ? <Icon drawing={SYMBOLS.cross} /> : pips}</b>}
    </span>
  );
}
