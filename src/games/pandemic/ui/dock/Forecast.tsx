import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { Button, spotlit } from '../../../../ui';
import type { Seat } from '../../../core';
import type { City } from '../../rules';
import { CardButton, CardFace, CubeCount } from '../pieces';
import { useTable } from '../table';
import styles from './Dock.module.css';
import { Prompt } from './prompts';

/** In the dock, not in a dialog, because the order is chosen by looking at the map. */
export function Forecast({ seat, cards }: { seat: Seat; cards: City[] }) {
  const { t, viewer, words, nameOf, send, pointAt, pointer, presentation } = useTable();
  const [order, setOrder] = useState(cards);
  const arranging = seat === viewer;

  function shifter(index: number, direction: 'sooner' | 'later') {
    const target = index + (direction === 'sooner' ? -1 : 1);
    return (
      arranging && (
        <Button
          variant="quiet"
          size="sm"
          icon={direction === 'sooner' ? ChevronLeft : ChevronRight}
          aria-label={t(`board.forecast.${direction}`, { card: words.card(order[index]) })}
          whyNot={order[target] ? null : t('board.forecast.atEnd')}
          onPress={() => setOrder(order.with(index, order[target]).with(target, order[index]))}
        />
      )
    );
  }

  return (
    <div className={styles.dock}>
      {presentation !== 'replay' && (
        <Prompt
          name={arranging ? 'forecast' : 'watching'}
          text={t(arranging ? 'board.forecast.arrange' : 'board.forecast.watch', {
            name: nameOf(seat),
          })}
        >
          {arranging && (
            <Button
              size="sm"
              variant="primary"
              data-shortcut="y"
              {...spotlit(pointer.button === 'arrange')}
              onPress={() => send({ name: 'arrange', cards: order })}
            >
              {t('board.forecast.confirm')}
            </Button>
          )}
        </Prompt>
      )}
      <ol className={styles.forecast} aria-label={words.card('forecast')}>
        {order.map((city, index) => {
          const face = {
            card: city,
            corner: (
              <>
                <CubeCount city={city} />
                {index + 1}
              </>
            ),
          };
          return (
            <li
              key={city}
              onPointerEnter={() => pointAt(city)}
              onPointerLeave={() => pointAt(null)}
            >
              {shifter(index, 'sooner')}
              {arranging ? (
                <CardButton
                  {...face}
                  data-shortcut={index + 1}
                  tip={t('board.forecast.last')}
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
