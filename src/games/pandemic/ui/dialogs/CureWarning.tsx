import { Button } from '../../../../ui';
import { describeMoves } from '../phrases';
import { Chip, CardRow } from '../pieces';
import { useSeat } from '../context';
import { Sheet } from './Sheet';

export function CureWarning() {
  const board = useSeat();
  const { t, selection, play } = board;
  const { moves, steps, cure } = selection.warning!;
  const context = moves[0].name === 'endActions' ? 'end' : undefined;
  return (
    <Sheet
      title={t('board.cureWarning.title')}
      lead={t('board.cureWarning.lead', { context })}
      footer={
        <>
          <Button onPress={() => play(...moves)}>
            {t('board.cureWarning.ignore', { context })}
          </Button>
          <Button variant="primary" autoFocus onPress={() => play(...steps, cure)}>
            {t('board.cure.confirm')}
          </Button>
        </>
      }
    >
      <strong>{describeMoves(board, [...steps, cure]).join(' → ')}</strong>
      <CardRow>
        {cure.cards.map((card) => (
          <Chip key={card} card={card} />
        ))}
      </CardRow>
    </Sheet>
  );
}
