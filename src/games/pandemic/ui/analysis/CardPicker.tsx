import { Map as MapIcon } from 'lucide-react';
import { Fragment, useEffect, useRef, type ReactNode } from 'react';
import { Button, DiseaseShape, useAnnounce, useCompact, usePreference } from '../../../../ui';
import { SWITCH } from '../../../../ui/preferences';
import { COLORS, isCity, type City } from '../../rules';
import type { AnyCard } from '../pieces';
import { Sign } from '../symbols';
import styles from './analysis.module.css';
import { CardGrid, type CardGridProps } from './CardGrid';
import { useSetup, type SetupState } from './context';
import { SetupMap } from './SetupMap';

/** Where a card lies, as a small picture and in words. */
export interface Whereabouts {
  badge: ReactNode;
  text: string;
}

interface CardPickerProps<Card extends AnyCard> extends Pick<
  CardGridProps<Card>,
  'cards' | 'onPick' | 'isChosen' | 'repeats'
> {
  /** Says what a tap does, and chooses among the step's tools. */
  tools: ReactNode;
  whereIs?(card: Card): Whereabouts | null;
  /** The list shows no cubes, stations or pawns. */
  isBare?: boolean;
}

function piecesIn({ setup, t, words, nameOf, tokenOf }: SetupState, city: City): Whereabouts[] {
  const { cubes, stations, players } = setup.position;
  return [
    ...COLORS.flatMap((color) => {
      const count = cubes[city]?.[color] ?? 0;
      const badge = Array.from({ length: count }, (_, index) => (
        <DiseaseShape key={index} color={color} size={11} />
      ));
      return count ? { badge, text: words.say('board.city.cubes', { count, color }) } : [];
    }),
    ...(stations.includes(city)
      ? [{ badge: <Sign name="station" size={14} />, text: t('board.city.station') }]
      : []),
    ...players.flatMap((player, seat) =>
      player.city === city ? { badge: tokenOf(seat, 16), text: nameOf(seat) } : [],
    ),
  ];
}

/** A step in which cities or cards are tapped: on the map, or in the list. */
export function CardPicker<Card extends AnyCard>(props: CardPickerProps<Card>) {
  const { tools, whereIs, isBare, ...picking } = props;
  const { cards, onPick, isChosen, repeats } = picking;
  const state = useSetup();
  const { t, words } = state;
  const isCompact = useCompact();
  // On a phone the list is the quicker, since it needs no panning.
  const [prefersMap, setPrefersMap] = usePreference('pandemic.setup-map', SWITCH, false);

  const notesOn = (card: Card) => [
    ...(isCity(card) && !isBare ? piecesIn(state, card) : []),
    ...[whereIs?.(card)].flatMap((note) => note ?? []),
  ];
  const describe = (card: Card) =>
    [words.card(card), ...notesOn(card).map(({ text }) => text)].join(', ');
  const pick = useSpokenPick(onPick, describe);

  const map = (
    <SetupMap
      repeats={repeats}
      onPick={(city) => cards.includes(city as Card) && pick(city as Card)}
      isChosen={isChosen && ((city) => isChosen(city as Card))}
      describe={(city) => describe(city as Card)}
      badgeOf={(city) => whereIs?.(city as Card)?.badge}
    />
  );
  const mapButton = (
    <Button
      size="sm"
      icon={MapIcon}
      selected={prefersMap}
      onPress={() => setPrefersMap(!prefersMap)}
    >
      {t('pandemic/analysis:map')}
    </Button>
  );

  return (
    <div className={styles.picker}>
      {!isCompact && map}
      <div className={styles.side}>
        {tools}
        <CardGrid
          {...picking}
          onPick={pick}
          words={words}
          describe={describe}
          marksOf={(card) =>
            notesOn(card).map(({ badge }, index) => <Fragment key={index}>{badge}</Fragment>)
          }
          action={isCompact && mapButton}
          instead={isCompact && prefersMap && map}
        />
      </div>
    </div>
  );
}

/** After a pick, a screen reader hears how the card stands now, even from the search field. */
function useSpokenPick<Card>(onPick: (card: Card) => void, describe: (card: Card) => string) {
  const announce = useAnnounce();
  const picked = useRef<Card | null>(null);
  useEffect(() => {
    if (picked.current) announce(describe(picked.current));
    picked.current = null;
  });
  return (card: Card) => {
    picked.current = card;
    onPick(card);
  };
}
