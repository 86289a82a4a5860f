// What a player decides ahead: when the game stops for them, what they lend, and what they allow.
import { Choice } from '../../../../ui';
import { eventsHeld, hasLent, type EventCard } from '../../rules';
import { useSeat } from '../context';
import { STOPS } from '../logic/automatic-moves';
import { OrdersChoice } from '../OrdersChoice';
import { useStops } from '../useAutomaticMoves';
import { Sheet } from './Sheet';
import { TellsChoice } from './talk';

function StopsChoice() {
  const { t, settings } = useSeat();
  const [stops, setStops] = useStops(settings);
  return (
    <Choice
      label={t('board.settings.stops.label')}
      help={t(`board.settings.stops.help.${stops}`)}
      value={stops}
      onChange={setStops}
      options={STOPS.map((value) => ({ value, label: t(`board.settings.stops.value.${value}`) }))}
    />
  );
}

function LendChoice({ card }: { card: EventCard }) {
  const { t, view, seat, words, send } = useSeat();
  const isSecret = !view.rules.openHands && !view.players[seat].told.includes(card);
  const help = [t('board.lend.help'), isSecret && t('board.lend.tells')].filter(Boolean).join(' ');
  return (
    <Choice
      label={words.card(card)}
      help={help}
      value={hasLent(view.players[seat], card)}
      onChange={(lent) => send({ name: 'lend', card, lent })}
      options={[false, true].map((value) => ({ value, label: t(`board.lend.${value}`) }))}
    />
  );
}

function TrustChoice() {
  const { t, view, seat, isSlow, send } = useSeat();
  return (
    <Choice
      label={t('board.settings.trust.label')}
      help={isSlow ? t('board.orders.trust') : undefined}
      value={view.players[seat].trusting}
      onChange={(trusting) => send({ name: 'trust', trusting })}
      options={[false, true].map((value) => ({ value, label: t(`board.settings.trust.${value}`) }))}
    />
  );
}

export function SettingsDialog() {
  const { t, view, seat, settings, isSlow, whatIf } = useSeat();
  const lendable = whatIf.sketch ? [] : eventsHeld(view.players[seat]);
  return (
    <Sheet title={t(isSlow ? 'board.orders.title' : 'board.settings.title')}>
      {isSlow ? <OrdersChoice settings={settings} /> : <StopsChoice />}
      {lendable.map((card) => (
        <LendChoice key={card} card={card} />
      ))}
      {view.rules.consent === 'ask' && <TrustChoice />}
      {!view.rules.openHands && <TellsChoice />}
    </Sheet>
  );
}
