import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { Input, SearchField, Toolbar, useFilter } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { REPEATS } from '../../../../ui';
import type { PandemicWords } from '../../words';
import { CITY, CITY_COLORS, isCity } from '../../rules';
import type { AnyCard } from '../pieces';
import styles from './analysis.module.css';

export interface CardGridProps<Card extends AnyCard> {
  cards: readonly Card[];
  words: PandemicWords;
  onPick(card: Card): void;
  /** Makes the cards toggles. */
  isChosen?(card: Card): boolean;
  /** A card's accessible name, and what is drawn under its name. */
  describe?(card: Card): string;
  marksOf?(card: Card): ReactNode;
  /** A card is meant to be tapped several times in a row. */
  repeats?: boolean;
  /** Stands beside the search field. */
  action?: ReactNode;
  /** Takes the cities' place until something is typed. */
  instead?: ReactNode;
}

/** Cards by name, with a column for each color, so that a phone shows every city at once. */
export function CardGrid<Card extends AnyCard>(props: CardGridProps<Card>) {
  const { cards, words, onPick, isChosen, describe, marksOf, repeats, action } = props;
  const { t, i18n } = useTranslation('pandemic/analysis');
  const [typed, setTyped] = useState('');
  const { contains, startsWith } = useFilter({ sensitivity: 'base' });
  const { compare } = new Intl.Collator(i18n.language);
  const wanted = typed.trim();
  const instead = !wanted && props.instead;

  // A box in another language prints the English name, which is what an id spells.
  const namesOf = (card: Card) => [words.card(card), card.replaceAll('-', ' ')];
  const found = cards
    .filter((card) => namesOf(card).some((name) => contains(name, wanted)))
    .sort((a, b) => compare(words.card(a), words.card(b)));
  const first = wanted && (found.find((card) => startsWith(words.card(card), wanted)) ?? found[0]);

  // The search stays for a second Enter, which adds a second cube. Typing on replaces it.
  function onKeyDown({ key, currentTarget }: KeyboardEvent<HTMLInputElement>) {
    if (key !== 'Enter' || !first) return;
    onPick(first);
    if (repeats) currentTarget.select();
    else setTyped('');
  }

  const button = (card: Card) => (
    <button
      key={card}
      type="button"
      className={styles.card}
      aria-label={describe?.(card)}
      aria-pressed={isChosen?.(card)}
      data-card={card}
      data-first={card === first || undefined}
      {...(repeats && REPEATS)}
      onClick={() => {
        onPick(card);
        if (!repeats) setTyped('');
      }}
    >
      <span>{words.card(card)}</span>
      {marksOf && <span className={styles.marks}>{marksOf(card)}</span>}
    </button>
  );

  return (
    <div className={styles.cards}>
      <div className={styles.search}>
        <SearchField aria-label={t('search')} value={typed} onChange={setTyped}>
          <Input placeholder={t('search')} autoComplete="off" onKeyDown={onKeyDown} />
        </SearchField>
        {action}
      </div>
      {instead}
      <Toolbar orientation="vertical" aria-label={t('cards')} className={styles.grid}>
        {!instead &&
          CITY_COLORS.map((color) => (
            <div key={color} data-color={color}>
              {found.filter((card) => isCity(card) && CITY[card].color === color).map(button)}
            </div>
          ))}
        <div className={styles.others}>{found.filter((card) => !isCity(card)).map(button)}</div>
      </Toolbar>
      {found.length === 0 && <p role="status">{t('noMatch')}</p>}
    </div>
  );
}
