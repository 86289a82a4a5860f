import type { DeckCard } from '../../rules';
import { useBoard } from '../context';
import { effectOf } from '../phrases';
import { Sign, type SymbolName } from '../symbols';
import styles from './dialogs.module.css';

export function Entry({ sign, name, text }: { sign: SymbolName; name: string; text?: string }) {
  return (
    <li className={styles.entry}>
      <Sign name={sign} size={20} />
      <strong>{name}</strong> <span>{text}</span>
    </li>
  );
}

/** A card that is no city's, with what it does. */
export function CardEntry({ card }: { card: DeckCard & SymbolName }) {
  const board = useBoard();
  return <Entry sign={card} name={board.words.card(card)} text={effectOf(board, card)} />;
}
