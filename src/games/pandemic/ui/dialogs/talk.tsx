import { useState } from 'react';
import { Button, Choice, toggled } from '../../../../ui';
import { sortCards } from '../logic/controls';
import { untoldCards } from '../logic/automatic-moves';
import { CardButton, CardRow } from '../pieces';
import { useSeat } from '../context';
import { useTells } from '../useAutomaticMoves';
import { Sheet } from './Sheet';

export function TellsChoice() {
  const { t, settings } = useSeat();
  const [tells, setTells] = useTells(settings);
  return (
    <Choice
      label={t('board.settings.tells.label')}
      help={t('board.settings.tells.help')}
      value={tells}
      onChange={setTells}
      options={[false, true].map((value) => ({ value, label: t(`board.settings.tells.${value}`) }))}
    />
  );
}

export function TellDialog() {
  const { t, view, seat, playOrWarn, whyNot } = useSeat();
  const untold = sortCards(untoldCards(view.players[seat]));
  const [withheld, setWithheld] = useState<typeof untold>([]);
  const move = { name: 'tell' as const, cards: untold.filter((card) => !withheld.includes(card)) };
  return (
    <Sheet
      title={t('board.tell.title')}
      lead={t(untold.length > 0 ? 'board.tell.lead' : 'board.tell.allTold')}
      footer={
        untold.length > 0 && (
          <Button
            variant="primary"
            autoFocus
            whyNot={move.cards.length > 0 ? whyNot(move) : t('board.tell.nothing')}
            onPress={() => playOrWarn(move)}
          >
            {t('board.tell.confirm', { count: move.cards.length })}
          </Button>
        )
      }
    >
      <CardRow>
        {untold.map((card) => (
          <CardButton
            key={card}
            card={card}
            selected={!withheld.includes(card)}
            onPress={() => setWithheld(toggled(withheld, card))}
          />
        ))}
      </CardRow>
      <TellsChoice />
    </Sheet>
  );
}
