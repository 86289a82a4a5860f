// The steps that say where the seen cards lie. All others are in the decks.
import { useState, type ReactNode } from 'react';
import { Button, Choice } from '../../../../ui';
import { Glyph } from '../../../../ui/Glyph';
import { SeatChoice } from '../../../../ui/setup';
import {
  CITIES,
  numbersOf,
  playerCardsLeft,
  playerCardsOf,
  setOf,
  type Card,
  type InfectionCard,
  type View,
} from '../../rules';
import styles from './analysis.module.css';
import { CardPicker, type Whereabouts } from './CardPicker';
import { useSetup } from './context';
import {
  infectionPlaceOf,
  isAt,
  playerPlaceOf,
  toggleInfectionCard,
  togglePlayerCard,
  type InfectionPlace,
  type PlayerPlace,
} from './edits';
import { BADGE_SIZE } from './SetupMap';

const TICK = 'M-3.6 0-1 2.8 3.6-2.8';
const CROSS = 'M-3-3 3 3M3-3-3 3';

/** A pile's sign: a path, or the number of a layer. */
const badge = (sign: string | number) => (
  <Glyph extent={16} size={BADGE_SIZE} className={styles.badge}>
    <circle r={8} />
    {typeof sign === 'number' ? <text>{sign}</text> : <path d={sign} />}
  </Glyph>
);

function PlayerCards({ place, tools }: { place: PlayerPlace; tools: ReactNode }) {
  const { setup, t, nameOf, tokenOf, edit } = useSetup();
  const isForEvents = place.pile === 'stored' || place.pile === 'removed';

  function whereIs(card: Card): Whereabouts | null {
    const found = playerPlaceOf(setup.position, card);
    if (!found) return null;
    const { pile, seat } = found;
    const key = `pandemic/analysis:place.${pile}`;
    if (seat === undefined)
      return { badge: badge(pile === 'removed' ? CROSS : TICK), text: t(key) };
    return { badge: tokenOf(seat, BADGE_SIZE), text: t(key, { name: nameOf(seat) }) };
  }

  return (
    <CardPicker<Card>
      tools={tools}
      cards={isForEvents ? setOf(setup.rules).events : playerCardsOf(setup.rules)}
      isChosen={(card) => isAt(setup.position, card, place)}
      onPick={(card) => edit((position) => togglePlayerCard(position, card, place))}
      whereIs={whereIs}
      isBare
    />
  );
}

export function Hands() {
  const { setup, t, nameOf } = useSetup();
  const { players } = setup.position;
  const [chosen, choose] = useState(0);
  const [wantsStored, setWantsStored] = useState(false);
  const seat = chosen % players.length;
  const canStore = numbersOf(players[seat]).storedEvents > 0 || players[seat].stored !== null;
  const pile = canStore && wantsStored ? 'stored' : 'hand';
  const tools = (
    <>
      <SeatChoice
        label={t(`pandemic/analysis:ask.${pile}`, { name: nameOf(seat) })}
        value={seat}
        onChange={choose}
        noteOf={(each) => players[each].hand.length}
      />
      {canStore && (
        <Button size="sm" selected={wantsStored} onPress={() => setWantsStored(!wantsStored)}>
          {t('pandemic/analysis:storedEvent')}
        </Button>
      )}
    </>
  );
  return <PlayerCards place={{ pile, seat }} tools={tools} />;
}

export function Discards() {
  const { view, t } = useSetup();
  const [pile, setPile] = useState<'playerDiscard' | 'removed'>('playerDiscard');
  const options = (['playerDiscard', 'removed'] as const).map((value) => ({
    value,
    label: t(`pandemic/analysis:place.${value}`),
  }));
  // The deck's size is a check that no discard was forgotten. A blank keeps its line's room.
  const left = view && t('pandemic/analysis:deckLeft', { count: playerCardsLeft(view as View) });
  const tools = (
    <Choice
      label={t(`pandemic/analysis:ask.${pile}`)}
      help={left ?? '\u00a0'}
      options={options}
      value={pile}
      onChange={setPile}
    />
  );
  return <PlayerCards place={{ pile }} tools={tools} />;
}

export function Infections() {
  const { setup, t, edit } = useSetup();
  const { position, rules } = setup;
  const [chosen, choose] = useState<InfectionPlace>('infectionDiscard');
  const layers = position.infectionLayers.length;
  const place = typeof chosen === 'number' ? Math.min(chosen, layers) : chosen;

  const about = (each: InfectionPlace): Whereabouts =>
    typeof each === 'number'
      ? { badge: badge(each + 1), text: t('pandemic/analysis:place.layer', { number: each + 1 }) }
      : {
          badge: badge(each === 'infectionRemoved' ? CROSS : TICK),
          text: t(`pandemic/analysis:place.${each}`),
        };
  const places: InfectionPlace[] = [
    'infectionDiscard',
    ...Array(layers + 1).keys(),
    'infectionRemoved',
  ];
  const options = places.map((value) => ({
    value,
    label:
      typeof value === 'number'
        ? t('pandemic/analysis:onTop', { number: value + 1 })
        : about(value).text,
  }));
  const topic = typeof place === 'number' ? (place === 0 ? 'topLayer' : 'lowerLayer') : place;

  return (
    <CardPicker<InfectionCard>
      tools={
        <div className={styles.row}>
          <Choice
            label={t(`pandemic/analysis:ask.${topic}`)}
            options={options}
            value={place}
            onChange={choose}
          />
        </div>
      }
      cards={[...CITIES, ...setOf(rules).mutationFlips]}
      isChosen={(card) => infectionPlaceOf(position, card) === place}
      onPick={(card) => edit((draft) => toggleInfectionCard(draft, card, place))}
      whereIs={(card) => {
        const found = infectionPlaceOf(position, card);
        return found === null ? null : about(found);
      }}
    />
  );
}
