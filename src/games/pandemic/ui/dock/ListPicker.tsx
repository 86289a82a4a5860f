import { X } from 'lucide-react';
import { Button, DiseaseShape } from '../../../../ui';
import { useSeat } from '../context';
import { cityOfItem, itemsIn, withItems, type PartialMove } from '../logic/picker';
import { describeMoves } from '../phrases';

/** The cubes that have been chosen on the map. Each can be put back, until the move is made. */
export function ListPicker({ partial }: { partial: PartialMove }) {
  const board = useSeat();
  const { t, words, dispatch, playOrWarn, whyNot } = board;
  const items = itemsIn(partial);
  const move = withItems(partial, items);
  return (
    <>
      <span className="sr-only" role="status">
        {items.length > 0 && describeMoves(board, [move])}
      </span>
      {items.map((item, index) => {
        const city = words.card(cityOfItem(item));
        const rest = withItems(partial, items.toSpliced(index, 1));
        return (
          <Button
            key={index}
            size="sm"
            variant="quiet"
            icon={X}
            aria-label={t('board.prompt.list.putBack', { city })}
            onPress={() => dispatch({ type: 'pick', partial: rest })}
          >
            {city}
            {typeof item !== 'string' && <DiseaseShape color={item.color} size={12} />}
          </Button>
        );
      })}
      <Button
        size="sm"
        variant="primary"
        data-shortcut="y"
        whyNot={items.length > 0 ? whyNot(move) : t('board.prompt.list.empty')}
        onPress={() => playOrWarn(move)}
      >
        {t('board.prompt.list.confirm', { count: items.length })}
      </Button>
    </>
  );
}
