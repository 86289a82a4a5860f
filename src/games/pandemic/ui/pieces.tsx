import { Eye } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Button, DiseaseShape, SeatToken, type ButtonProps } from '../../../ui';
import type { Seat } from '../../core';
import {
  CITY,
  colorsOf,
  cubesIn,
  isCity,
  isEpidemic,
  isEvent,
  specimensOf,
  type City,
  type Color,
  type DeckCard,
  type InfectionCard,
} from '../rules';
import { effectOf } from './phrases';
import styles from './pieces.module.css';
import { Sign } from './symbols';
import { useBoard } from './context';

export type AnyCard = DeckCard | InfectionCard;

/** The attributes that tint a card. */
function tintOf(card: AnyCard) {
  if (isCity(card)) return { 'data-color': CITY[card].color };
  if (isEvent(card)) return {};
  return isEpidemic(card) ? { 'data-epidemic': true } : { 'data-color': 'purple' };
}

export function Pawn(props: Omit<ComponentProps<typeof SeatToken>, 'children'> & { seat: Seat }) {
  const { scene } = useBoard();
  return (
    <SeatToken {...props}>
      <Sign name={scene.players[props.seat].role} />
    </SeatToken>
  );
}

function CardSign({ card, size }: { card: AnyCard; size: number }) {
  if (isCity(card)) return <DiseaseShape color={CITY[card].color} size={size} />;
  return <Sign name={card} size={size + 2} />;
}

function Told() {
  const { t } = useBoard();
  return <Eye size={12} role="img" aria-label={t('board.hand.told')} className={styles.told} />;
}

/** A card in a line of text. Pointing at a city's card shows the city on the map. */
export function Chip({ card, told, note }: { card: AnyCard; told?: boolean; note?: string }) {
  const board = useBoard();
  const { words, pointAt } = board;
  return (
    <span
      className={styles.chip}
      {...tintOf(card)}
      title={effectOf(board, card)}
      onPointerEnter={() => isCity(card) && pointAt(card)}
      onPointerLeave={() => pointAt(null)}
    >
      <CardSign card={card} size={10} />
      {words.card(card)}
      {note && <small>{note}</small>}
      {told && <Told />}
    </span>
  );
}

export function CardBack() {
  const { t } = useBoard();
  return <span className={styles.back} role="img" aria-label={t('board.hand.unseen')} />;
}

/** The cubes now in a city. */
export function CubeCount({ city, size = 9 }: { city: City; size?: number }) {
  const { t, scene } = useBoard();
  return colorsOf(scene)
    .filter((color) => cubesIn(scene, city, color) > 0)
    .map((color) => {
      const count = cubesIn(scene, city, color);
      const label = t('board.city.cubes', { count, color: t(`color.${color}`) });
      return (
        <span key={color} className={styles.cubes} role="img" aria-label={label}>
          {Array.from({ length: count }, (_, index) => (
            <DiseaseShape key={index} color={color} size={size} />
          ))}
        </span>
      );
    });
}

/** The cubes that a player has collected. */
export function Specimens({ seat }: { seat: Seat }) {
  const { t, scene, words } = useBoard();
  const countOf = (color: Color) => specimensOf(scene.players[seat], color);
  const colors = colorsOf(scene).filter(countOf);
  return (
    colors.length > 0 && (
      <span className={styles.specimens} data-testid="specimens">
        {t('board.hand.specimens')}
        {colors.map((color) => (
          <span
            key={color}
            className={styles.cubes}
            role="img"
            aria-label={words.say('board.city.cubes', { color, count: countOf(color) })}
          >
            <DiseaseShape color={color} size={11} />
            {countOf(color)}
          </span>
        ))}
      </span>
    )
  );
}

interface FaceProps {
  card: AnyCard;
  told?: boolean;
  /** Goes in the top corner. */
  corner?: ReactNode;
}

export function CardFace({ card, told, corner }: FaceProps) {
  const { words } = useBoard();
  return (
    <span className={styles.face} {...tintOf(card)}>
      <span className={styles.top}>
        <CardSign card={card} size={14} />
        <span className={styles.corner}>
          {corner}
          {told && <Told />}
        </span>
      </span>
      {words.card(card)}
    </span>
  );
}

export function CardButton({ card, told, corner, ...button }: FaceProps & ButtonProps) {
  const { pointAt } = useBoard();
  return (
    <Button
      {...button}
      variant="bare"
      className={styles.card}
      data-card={card}
      onHoverChange={(hovered) => pointAt(hovered && isCity(card) ? card : null)}
    >
      <CardFace card={card} told={told} corner={corner} />
    </Button>
  );
}

export function CardRow({ children }: { children: ReactNode }) {
  return <div className={styles.row}>{children}</div>;
}
