import { useState } from 'react';
import { Button, Choice, toggled } from '../../../../ui';
import { sortCards } from '../logic/controls';
import { STOPS, untoldCards } from '../logic/habits';
import { CardButton, CardRow } from '../pieces';
import { useSeat } from '../table';
import { useStops, useTells } from '../useHabits';
import { Sheet } from './Sheet';

function TellsChoice() {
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
  const { t, latest, seat, send, whyNot } = useSeat();
  const untold = sortCards(untoldCards(latest.players[seat]));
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
            onPress={() => send(move)}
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

export function SettingsDialog() {
  const { t, latest, seat, send, choose, settings } = useSeat();
  const [stops, setStops] = useStops(settings);
  return (
    <Sheet title={t('board.settings.title')}>
      <Choice
        label={t('board.settings.stops.label')}
        help={t(`board.settings.stops.help.${stops}`)}
        value={stops}
        onChange={setStops}
        options={STOPS.map((value) => ({ value, label: t(`board.settings.stops.value.${value}`) }))}
      />
      {!latest.rules.openHands && <TellsChoice />}
      {latest.rules.consent === 'ask' && (
        <Choice
          label={t('board.settings.trust.label')}
          value={latest.players[seat].trusting}
          onChange={(trusting) => {
            send({ name: 'trust', trusting });
            choose({ type: 'dialog', dialog: 'settings' });
          }}
          options={[false, true].map((value) => ({
            value,
            label: t(`board.settings.trust.${value}`),
          }))}
        />
      )}
    </Sheet>
  );
}
