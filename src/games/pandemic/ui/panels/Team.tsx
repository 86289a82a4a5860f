import { Button, SeatName } from '../../../../ui';
import { AskAbout, pointable } from '../../../../ui/team';
import type { Seat } from '../../../core';
import { pendingFollowUp, type Card } from '../../rules';
import { sortCards } from '../logic/controls';
import { CardBack, Chip, Pawn, Specimens } from '../pieces';
import { useBoard } from '../context';
import { cardSubject, seatSubject } from '../team/subjects';
import styles from './Team.module.css';

function Member({ seat, brief }: { seat: Seat; brief: boolean }) {
  const { t, view, scene, viewer, seats, words, pointAt, openRules, presentation } = useBoard();
  const { role, city, hand, told, unseen, stored, lent } = scene.players[seat];
  const loanNote = (card: Card) =>
    lent?.some((each) => each === card) ? t('board.hand.lent') : undefined;
  const power = t(`role.${role}.power`, { context: `edition${scene.rules.edition}` });
  const whereabouts = t('board.team.roleIn', {
    role: t(`role.${role}.name`),
    city: words.card(city),
  });
  const own = seat === viewer;
  if (own && brief) return null;
  return (
    <li
      className={styles.member}
      data-seat={seat}
      data-brief={brief || undefined}
      data-current={seat === scene.current || undefined}
      data-testid={`member-${seat}`}
      {...pointable(seatSubject(seat))}
    >
      <div className={styles.heading}>
        <Pawn seat={seat} size={28} />
        <div className={styles.who}>
          <AskAbout subject={seatSubject(seat)} className={styles.name}>
            <SeatName info={seats[seat]} you={own} />
          </AskAbout>
          {presentation === 'screen' ? (
            <span className={styles.role}>{whereabouts}</span>
          ) : (
            <Button
              variant="bare"
              className={styles.role}
              tip={power}
              onPress={() => openRules('roles')}
              onHoverChange={(hovered) => pointAt(hovered ? city : null)}
            >
              {whereabouts}
            </Button>
          )}
        </div>
      </div>
      {/* The player's own cards are in the dock, unless an event's follow-up has taken it over. */}
      {own && !pendingFollowUp(view) ? (
        <p className={styles.power} data-known={scene.turn > scene.players.length || undefined}>
          {power}
        </p>
      ) : (
        <div className={styles.cards}>
          {sortCards(hand).map((card) => (
            <AskAbout key={card} subject={cardSubject(card, seat)}>
              <Chip card={card} told={told.includes(card)} note={loanNote(card)} />
            </AskAbout>
          ))}
          {Array.from({ length: unseen }, (_, index) => (
            <CardBack key={index} />
          ))}
          {stored && (
            <AskAbout subject={cardSubject(stored, seat)}>
              <Chip card={stored} note={loanNote(stored) ?? t('board.hand.stored')} />
            </AskAbout>
          )}
          <Specimens seat={seat} />
        </div>
      )}
    </li>
  );
}

/** `brief` shows only the teammates, each as a pawn with its cards. */
export function Team({ brief }: { brief: boolean }) {
  const { t, scene } = useBoard();
  return (
    <ol className={styles.team} aria-label={t('board.team.title')}>
      {scene.players.map((_, seat) => (
        <Member key={seat} seat={seat} brief={brief} />
      ))}
    </ol>
  );
}
