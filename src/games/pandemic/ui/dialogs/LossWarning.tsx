import { Button } from '../../../../ui';
import { describeMoves } from '../phrases';
import { useSeat } from '../context';
import { Sheet } from './Sheet';

export function LossWarning() {
  const board = useSeat();
  const { t, words, nameOf, selection, dispatch, play } = board;
  const { moves, reason, unlessDraw, way } = selection.loss!;
  const context = moves[0].name;
  const plan = way && 'moves' in way && way.moves;
  return (
    <Sheet
      title={t('board.lossWarning.title', { context: unlessDraw ? 'likely' : undefined })}
      footer={
        <>
          <Button onPress={() => play(...moves)}>
            {t('board.lossWarning.ignore', { context })}
          </Button>
          <Button variant="primary" autoFocus onPress={() => dispatch({ type: 'cancel' })}>
            {t('board.lossWarning.back')}
          </Button>
        </>
      }
    >
      <p>
        {t('board.lossWarning.lead', { context })} {t(`board.lossWarning.${reason}`)}{' '}
        {unlessDraw && t('board.lossWarning.unlessDraw')}
      </p>
      {plan && (
        <>
          <p>
            {t('board.lossWarning.way', { context: reason })}{' '}
            <strong>{describeMoves(board, plan).join(' → ')}</strong>
          </p>
          <Button onPress={() => play(...plan)}>{t('board.lossWarning.play')}</Button>
        </>
      )}
      {way && 'helper' in way && (
        <p>
          {t('board.lossWarning.helper', { name: nameOf(way.helper), card: words.card(way.card) })}
        </p>
      )}
    </Sheet>
  );
}
