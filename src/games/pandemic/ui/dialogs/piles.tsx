import {
  CITY,
  CITY_COLORS,
  isCity,
  unseenCards,
  unseenMutationCards,
  unseenStrainCards,
  type MutationCard,
  type StrainCard,
} from '../../rules';
import { sortCards } from '../logic/controls';
import { nextEpidemic } from '../logic/next-epidemic';
import { Chip, CubeCount, type AnyCard } from '../pieces';
import { useBoard } from '../context';
import styles from './dialogs.module.css';
import { CardEntry } from './Entry';
import { Section, Sheet } from './Sheet';

interface PileProps {
  title: string;
  cards: AnyCard[];
  /** For infection cards, which matter by the cubes that are already there. */
  withCubes?: boolean;
}

function Pile({ title, cards, withCubes }: PileProps) {
  return (
    cards.length > 0 && (
      <Section title={title}>
        <ul className={styles.chips}>
          {cards.map((card, index) => (
            <li key={index}>
              <Chip card={card} />
              {withCubes && isCity(card) && <CubeCount city={card} />}
            </li>
          ))}
        </ul>
      </Section>
    )
  );
}

/** A challenge's cards that may still be drawn, each with what it does. */
function Threats({ title, cards }: { title: string; cards: (StrainCard | MutationCard)[] }) {
  return (
    cards.length > 0 && (
      <Section title={title}>
        <ul className={styles.entries}>
          {cards.map((card) => (
            <CardEntry key={card} card={card} />
          ))}
        </ul>
      </Section>
    )
  );
}

export function PlayerDiscardDialog() {
  const { t, view } = useBoard();
  const cards = view.playerDiscard.toReversed();
  const epidemic = nextEpidemic(view);
  const context = epidemic ? undefined : 'none';
  return (
    <Sheet
      title={t('board.pile.playerDiscard.title')}
      lead={t('board.pile.playerDiscard.lead', { count: cards.length })}
    >
      {CITY_COLORS.map((color) => {
        const matching = cards.filter((card) => isCity(card) && CITY[card].color === color);
        const title = t('board.pile.playerDiscard.color', {
          count: matching.length,
          color: t(`color.${color}`),
        });
        return <Pile key={color} title={title} cards={matching} />;
      })}
      <Pile
        title={t('board.pile.playerDiscard.others')}
        cards={cards.filter((card) => !isCity(card))}
      />
      <Pile title={t('board.pile.playerDiscard.removed')} cards={view.removed} />
      <Pile title={t('board.pile.playerDiscard.unseen')} cards={sortCards(unseenCards(view))} />
      {view.eventsLeftOut > 0 && (
        <p>{t('board.pile.playerDiscard.leftOut', { count: view.eventsLeftOut })}</p>
      )}
      <p>{t('board.pile.playerDiscard.epidemic', { ...epidemic, context })}</p>
      <Threats
        title={t('board.pile.playerDiscard.strainCards')}
        cards={epidemic ? unseenStrainCards(view) : []}
      />
      <Threats
        title={t('board.pile.playerDiscard.mutationCards')}
        cards={unseenMutationCards(view)}
      />
    </Sheet>
  );
}

export function InfectionDiscardDialog() {
  const { t, view } = useBoard();
  const { infectionDiscard, infectionLayers } = view;
  return (
    <Sheet
      title={t('board.pile.infectionDiscard.title')}
      lead={t('board.pile.infectionDiscard.lead', { count: infectionDiscard.length })}
    >
      <Pile
        title={t('board.pile.infectionDiscard.newest')}
        cards={infectionDiscard.toReversed()}
        withCubes
      />
      {infectionLayers.slice(0, -1).map((layer, index) => (
        <Pile
          key={layer[0]}
          title={t(`board.pile.infectionDiscard.${index === 0 ? 'next' : 'then'}`, {
            count: layer.length,
          })}
          cards={sortCards(layer)}
          withCubes
        />
      ))}
    </Sheet>
  );
}
