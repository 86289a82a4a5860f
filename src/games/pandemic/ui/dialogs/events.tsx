import { isMove, spotlit } from '../../../../ui';
import { EVENT, type Move } from '../../rules';
import { sortCards } from '../logic/controls';
import { CardButton, CardRow, CubeCount } from '../pieces';
import { useSeat } from '../context';
import { ConfirmButton } from './ConfirmButton';
import { Sheet } from './Sheet';

/** For the events that have no target. */
export function ConfirmEventDialog({ card }: { card: 'one-quiet-night' | 'forecast' }) {
  const { t, words } = useSeat();
  const move = { name: EVENT[card].name } as Move;
  return (
    <Sheet
      size="sm"
      title={words.card(card)}
      lead={t(`eventEffect.${card}`)}
      footer={<ConfirmButton move={move}>{t('board.event.play')}</ConfirmButton>}
    />
  );
}

export function ResilientPopulationDialog() {
  const { t, view, words, playOrWarn, whyNot, spotlight } = useSeat();
  return (
    <Sheet
      size="lg"
      title={words.card('resilient-population')}
      lead={t('eventEffect.resilient-population')}
    >
      <CardRow>
        {sortCards(view.infectionDiscard).map((card) => {
          const move = { name: 'resilientPopulation', card } as const;
          return (
            <CardButton
              key={card}
              card={card}
              {...spotlit(isMove(move, spotlight))}
              corner={<CubeCount city={card} />}
              whyNot={whyNot(move)}
              onPress={() => playOrWarn(move)}
            />
          );
        })}
      </CardRow>
    </Sheet>
  );
}
