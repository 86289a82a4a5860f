import { ChevronLeft, ChevronRight } from 'lucide-react';
import { z } from 'zod';
import { Button, spotlit } from '../../../../ui';
import { Stored, useStored } from '../../../../ui/stored';
import type { Seat } from '../../../core';
import { sameItems } from '../../../core/lists';
import { infectionCardSchema, isCity, type EventCard, type InfectionCard } from '../../rules';
import { CardButton, CardFace, CubeCount } from '../pieces';
import { useBoard } from '../context';
import styles from './Dock.module.css';
import { Prompt } from './prompts';

/** The order that is being chosen, which the browser keeps so that a reload does not lose it. */
const storedDraft = new Stored(
  'pandemic.reorder',
  z.object({ occasion: z.string(), order: z.array(infectionCardSchema) }).nullable(),
  null,
);

function useOrder(
  cards: InfectionCard[],
  arranging: boolean,
): [InfectionCard[], (order: InfectionCard[]) => void] {
  const { turn, cubes, players } = useBoard().view;
  // Another attempt at the same deal can show the same cards, and must not inherit their order.
  const occasion = JSON.stringify([cards, turn, cubes, players.map(({ city }) => city)]);
  const draft = useStored(storedDraft);
  const isOwn = arranging && draft?.occasion === occasion && sameItems(draft.order, cards);
  return [isOwn ? draft.order : cards, (order) => storedDraft.write({ occasion, order })];
}

/** In the dock, not in a dialog, because the order is chosen by looking at the map. */
export function Reorder({
  card,
  seat,
  cards,
}: {
  card: EventCard;
  seat: Seat;
  cards: InfectionCard[];
}) {
  const { t, viewer, words, nameOf, playOrWarn, pointAt, pointer, presentation } = useBoard();
  const arranging = seat === viewer;
  const [order, setOrder] = useOrder(cards, arranging);

  function shifter(index: number, direction: 'sooner' | 'later') {
    const target = index + (direction === 'sooner' ? -1 : 1);
    return (
      arranging && (
        <Button
          variant="quiet"
          size="sm"
          icon={direction === 'sooner' ? ChevronLeft : ChevronRight}
          aria-label={t(`board.reorder.${direction}`, { card: words.card(order[index]) })}
          whyNot={order[target] ? null : t('board.reorder.atEnd')}
          onPress={() => setOrder(order.with(index, order[target]).with(target, order[index]))}
        />
      )
    );
  }

  return (
    <div className={styles.dock}>
      {presentation !== 'replay' && (
        <Prompt
          name={arranging ? card : 'watching'}
          text={t(arranging ? 'board.reorder.arrange' : 'board.reorder.watch', {
            name: nameOf(seat),
          })}
        >
          {arranging && (
            <Button
              size="sm"
              variant="primary"
              data-shortcut="y"
              {...spotlit(pointer.button === 'arrange')}
              onPress={() => playOrWarn({ name: 'arrange', cards: order })}
            >
              {t('board.reorder.confirm')}
            </Button>
          )}
        </Prompt>
      )}
      <ol className={styles.reorder} aria-label={words.card(card)}>
        {order.map((city, index) => {
          const face = {
            card: city,
            corner: (
              <>
                {isCity(city) && <CubeCount city={city} />}
                {index + 1}
              </>
            ),
          };
          return (
            <li
              key={city}
              onPointerEnter={() => isCity(city) && pointAt(city)}
              onPointerLeave={() => pointAt(null)}
            >
              {shifter(index, 'sooner')}
              {arranging ? (
                <CardButton
                  {...face}
                  data-shortcut={index + 1}
                  tip={t('board.reorder.last')}
                  onPress={() => setOrder([...order.toSpliced(index, 1), city])}
                />
              ) : (
                <CardFace {...face} />
              )}
              {shifter(index, 'later')}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
