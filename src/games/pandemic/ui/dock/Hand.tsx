import { Settings2 } from 'lucide-react';
import { Button, spotlit, useCompact } from '../../../../ui';
import { pointable } from '../../../../ui/team';
import type { Seat } from '../../../core';
import {
  borrowedEvents,
  eventsHeld,
  EVENT,
  hasLent,
  isCity,
  isEvent,
  whyEventUnplayable,
  whyNoActions,
  type Card,
} from '../../rules';
import { sortCards } from '../logic/controls';
import { pickUp } from '../logic/offers';
import { CardButton, Specimens } from '../pieces';
import { useSeat } from '../context';
import { cardSubject } from '../team/subjects';
import styles from './Dock.module.css';

interface HeldCardProps {
  card: Card;
  place: number;
  /** Only for an event that another player has lent. */
  holder?: Seat;
}

function HeldCard({ card, place, holder }: HeldCardProps) {
  const board = useSeat();
  const { t, view, seat, me, pawn, selection, dispatch, explain, whyNot, catchingUp } = board;
  function corner() {
    if (holder !== undefined) return t('board.hand.borrowed');
    if (isEvent(card) && hasLent(me, card)) return t('board.hand.lent');
    return me.stored === card && t('board.hand.stored');
  }
  const face = {
    card,
    told: me.told.includes(card),
    corner: corner(),
    'data-shortcut': place,
    ...spotlit(board.pointer.card === card),
    ...pointable(cardSubject(card, holder ?? seat)),
  };

  if (!catchingUp && !whyNot({ name: 'discard', card })) {
    return (
      <CardButton
        {...face}
        selected={selection.card === card}
        onPress={() => dispatch({ type: 'card', card })}
      />
    );
  }
  const effect = isEvent(card) ? t(`eventEffect.${card}`) : null;
  const refusal = explain(
    isCity(card) ? whyNoActions(view, seat) : whyEventUnplayable(view, seat, card),
  );
  if (isCity(card) && view.current !== seat && board.team.canSpeak) {
    const tip = t('ui:team.askAbout', { subject: board.words.card(card) });
    return (
      <CardButton {...face} tip={tip} onPress={() => board.team.open(cardSubject(card, seat))} />
    );
  }
  const { tool } = selection;
  const inUse =
    (tool.kind === 'fare' && tool.card === card) ||
    (tool.kind === 'pick' && isEvent(card) && tool.partial.name === EVENT[card].name);
  return (
    <CardButton
      {...face}
      corner={face.corner || (effect && t('board.hand.event'))}
      tip={effect ?? t('board.hand.fly')}
      whyNot={refusal && [effect, refusal].filter(Boolean).join(' ')}
      selected={inUse}
      onPress={() => dispatch(inUse ? { type: 'cancel' } : pickUp(view, seat, pawn, card))}
    />
  );
}

/** A small screen keeps `Extras` with the team, so there this stands by the events between turns. */
function OrdersButton() {
  const { t, scene, seat, me, isSlow, dispatch } = useSeat();
  const isCompact = useCompact();
  if (!isSlow || !isCompact || scene.current === seat || eventsHeld(me).length === 0) return null;
  return (
    <Button
      size="sm"
      variant="quiet"
      icon={Settings2}
      aria-label={t('board.orders.title')}
      onPress={() => dispatch({ type: 'dialog', dialog: 'settings' })}
    />
  );
}

export function Hand() {
  const { t, scene, seat, me } = useSeat();
  const own = [...sortCards(me.hand), ...(me.stored ? [me.stored] : [])];
  const cards = [...own.map((card) => ({ card })), ...borrowedEvents(scene, seat)];
  return (
    <div className={styles.hand} role="group" aria-label={t('board.hand.title')}>
      {cards.map((each, index) => (
        <HeldCard key={each.card} place={index + 1} {...each} />
      ))}
      <Specimens seat={seat} />
      <OrdersButton />
      {cards.length === 0 && <p className={styles.remark}>{t('board.hand.empty')}</p>}
    </div>
  );
}
