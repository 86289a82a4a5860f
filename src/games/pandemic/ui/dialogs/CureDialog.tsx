import { useState } from 'react';
import { Choice, DiseaseShape, isMove, toggled } from '../../../../ui';
import { cardsForCure, CITY, cureCardsOf, type Color, type MoveNamed } from '../../rules';
import { useSeat } from '../context';
import { sortCards } from '../logic/controls';
import { CardButton, CardRow, CubeCount } from '../pieces';
import { ConfirmButton } from './ConfirmButton';
import { Sheet } from './Sheet';

type Cure = MoveNamed<'cure'>;

export function CureDialog() {
  const { t, view, seat, me, words, legal, spotlight } = useSeat();
  // Where cards of any color will do, those that no other cure needs are marked first.
  const worth = ({ cards }: Cure) => cards.filter((card) => !view.cures[CITY[card].color]).length;
  const [cures] = useState(() =>
    legal.filter((move) => move.name === 'cure').sort((a, b) => worth(a) - worth(b)),
  );
  const [move, setMove] = useState(cures.find((cure) => isMove(cure, spotlight)) ?? cures[0]);
  const { color, cards, specimens } = move;

  const colors = [...new Set(cures.map((cure) => cure.color))];
  const ofColor = cures.filter((cure) => cure.color === color);
  const ways = [...new Set(ofColor.map((cure) => cure.specimens))];
  const labelOf = (color: Color) => (
    <>
      <DiseaseShape color={color} size={13} />
      {words.say('board.way.cure', { color })}
    </>
  );

  return (
    <Sheet
      title={words.say('board.cure.title', { color })}
      lead={t('board.cure.lead', {
        count: cardsForCure(view, seat, color, specimens),
        context: specimens ? 'specimens' : undefined,
      })}
      footer={<ConfirmButton move={move}>{t('board.cure.confirm')}</ConfirmButton>}
    >
      {colors.length > 1 && (
        <Choice
          label={t('board.cure.which')}
          options={colors.map((value) => ({ value, label: labelOf(value) }))}
          value={color}
          onChange={(other) => setMove(cures.find((cure) => cure.color === other)!)}
        />
      )}
      {ways.length > 1 && (
        <Choice
          label={t('board.cure.payment')}
          options={ways.map((value) => ({
            value,
            label: t(value ? 'board.cure.withSpecimens' : 'board.cure.cardsOnly'),
          }))}
          value={specimens}
          onChange={(other) => setMove(ofColor.find((cure) => cure.specimens === other)!)}
        />
      )}
      <CardRow>
        {sortCards(cureCardsOf(me, color)).map((card) => (
          <CardButton
            key={card}
            card={card}
            corner={CITY[card].color !== color && <CubeCount city={card} />}
            selected={cards.includes(card)}
            onPress={() => setMove({ ...move, cards: toggled(cards, card) })}
          />
        ))}
      </CardRow>
    </Sheet>
  );
}
