// What a player decides ahead: when the game stops for them, what they lend, and what they allow.
import { useState } from 'react';
import { Button, Choice, Dialog } from '../../../../ui';
import { ORDERS_KEY } from '../../../core';
import { borrowedEvents, eventsHeld, hasLent, type EventCard } from '../../rules';
import { useSeat } from '../context';
import { STOPS } from '../logic/automatic-moves';
import { OrdersChoice, useOrders } from '../OrdersChoice';
import { useStops } from '../useAutomaticMoves';
import styles from './dialogs.module.css';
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

function Choices() {
  const { view, seat, settings, isSlow, whatIf } = useSeat();
  const lendable = whatIf.sketch ? [] : eventsHeld(view.players[seat]);
  return (
    <>
      {isSlow ? <OrdersChoice settings={settings} /> : <StopsChoice />}
      {lendable.map((card) => (
        <LendChoice key={card} card={card} />
      ))}
      {view.rules.consent === 'ask' && <TrustChoice />}
      {!view.rules.openHands && <TellsChoice />}
    </>
  );
}

export function SettingsDialog() {
  const { t, isSlow } = useSeat();
  return (
    <Sheet title={t(isSlow ? 'board.orders.title' : 'board.settings.title')}>
      <Choices />
    </Sheet>
  );
}

/** The seat's setting that says that its player has been asked, and left the orders as they were. */
const OFFERED_KEY = 'orders.offered';

/** Asks for standing orders once, as soon as a slow table could have to wait for them. */
export function OrdersOffer() {
  const { t, view, seat, seats, settings, playback } = useSeat();
  const [orders] = useOrders(settings);
  const [state, setState] = useState<'due' | 'open' | 'closed'>('due');
  const me = view.players[seat];
  const mayBeAwaited =
    eventsHeld(me).length + borrowedEvents(view, seat).length > 0 ||
    (view.rules.consent === 'ask' && !me.trusting);
  const isUndecided =
    !!settings &&
    !settings.values[ORDERS_KEY] &&
    !settings.values[OFFERED_KEY] &&
    orders === 'always';
  const isAtHand = seats[seat].kind === 'person' && !playback.playing && !view.result;
  if (state === 'due' && isUndecided && mayBeAwaited && isAtHand) setState('open');
  if (state !== 'open') return null;

  function close() {
    setState('closed');
    if (isUndecided) settings.change({ [OFFERED_KEY]: true });
  }
  return (
    <Dialog
      priority="low"
      title={t('board.orders.title')}
      onClose={close}
      footer={
        <Button variant="primary" onPress={close}>
          {t('board.orders.done')}
        </Button>
      }
    >
      <div className={styles.sheet}>
        <p className={styles.lead}>{t('board.orders.lead')}</p>
        <Choices />
      </div>
    </Dialog>
  );
}
