import { spotlit } from '../../../../ui';
import { pointable } from '../../../../ui/team';
import { EVENT, isCity, isEvent, whyEventUnplayable, whyNoActions, type Card } from '../../rules';
import { sortCards } from '../logic/controls';
import { pickUp } from '../logic/offers';
import { CardButton, Specimens } from '../pieces';
import { useSeat } from '../context';
import { cardSubject } from '../team/subjects';
import styles from './Dock.module.css';

function HeldCard({ card, place, stored }: { card: Card; place: number; stored?: boolean }) {
  const board = useSeat();
  const { t, view, seat, me, pawn, selection, dispatch, explain, whyNot, catchingUp } = board;
  const face = {
    card,
    told: me.told.includes(card),
    corner: stored && t('board.hand.stored'),
    'data-shortcut': place,
    ...spotlit(board.pointer.card === card),
    ...pointable(cardSubject(card, seat)),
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

export function Hand() {
  const { t, seat, me } = useSeat();
  return (
    <div className={styles.hand} role="group" aria-label={t('board.hand.title')}>
      {sortCards(me.hand).map((card, index) => (
        <HeldCard key={card} place={index + 1} card={card} />
      ))}
      {me.stored && <HeldCard card={me.stored} place={me.hand.length + 1} stored />}
      <Specimens seat={seat} />
      {me.hand.length === 0 && !me.stored && (
        <p className={styles.remark}>{t('board.hand.empty')}</p>
      )}
    </div>
  );
}
