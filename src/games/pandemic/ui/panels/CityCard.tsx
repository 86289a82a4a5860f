import { MessageCirclePlus, X } from 'lucide-react';
import { useEffect, useState, type CSSProperties } from 'react';
import { Button, classes, isMove, spotlit } from '../../../../ui';
import { AskOptions } from '../../../../ui/team';
import type { City } from '../../rules';
import { nextMapStep, takeOffer, whyNoOffer, type Offer } from '../logic/offers';
import { cityNotes, describeCost, describeMoves, describeOdds } from '../phrases';
import { Chip, CubeCount } from '../pieces';
import { useSeat, useBoard } from '../context';
import { CityTasks } from '../team/CityTasks';
import { citySubject } from '../team/subjects';
import styles from './CityCard.module.css';

const WHY_NOT = 'why-not-there';

function OfferText({ offer }: { offer: Offer }) {
  const board = useSeat();
  return (
    <span className={styles.offer}>
      <strong>
        {describeCost(board, offer)}
        {offer.cards.map((card) => (
          <Chip key={card} card={card} />
        ))}
      </strong>
      {describeMoves(board, offer.moves).join(' → ')}
    </span>
  );
}

function Ways({ city, open }: { city: City; open: boolean }) {
  const board = useSeat();
  const { t, view, seat, pawn, selection, offers, catchingUp, explain, follow } = board;
  const { tool } = selection;
  const ways = offers.get(city);

  if (!ways) {
    const ownTurn = view.current === seat && view.step === 'actions' && !catchingUp;
    if (tool.kind === 'travel' && (view.players[pawn].city === city || !(ownTurn || open)))
      return null;
    const refusal = explain(whyNoOffer(view, seat, tool, pawn, city));
    const tooFar =
      tool.kind === 'travel'
        ? t('board.city.tooFar', { count: view.actionsLeft })
        : t('board.city.noFlight');
    return (
      <p id={WHY_NOT} className={styles.note}>
        {catchingUp ? t('board.catchingUp') : (refusal ?? tooFar)}
      </p>
    );
  }
  if (!open) {
    return (
      <>
        <OfferText offer={ways[0]} />
        {ways.length > 1 && !nextMapStep(city, tool, ways) && (
          <p className={styles.note}>{t('board.city.otherWays', { count: ways.length - 1 })}</p>
        )}
      </>
    );
  }
  return (
    <>
      {ways.map((offer, index) => (
        <Button
          key={index}
          className={styles.way}
          autoFocus={index === 0}
          data-testid="way"
          {...spotlit(offer.moves.length === 1 && isMove(offer.moves[0], board.spotlight))}
          onPress={() => follow(takeOffer(offer))}
        >
          <OfferText offer={offer} />
        </Button>
      ))}
    </>
  );
}

/** Beside ways to move there is one button, so that no request is taken for a move. */
function Asking({ city, open }: { city: City; open: boolean }) {
  const { t, view, viewer, team, offers, selection, catchingUp, dispatch } = useBoard();
  if (!team.canSpeak || selection.tool.kind !== 'travel') return null;
  if (!open) return offers.has(city) && <p className={styles.tip}>{t('board.city.askTip')}</p>;
  const close = () => dispatch({ type: 'cancel' });
  const hasWays = offers.has(city) || (catchingUp && view.current === viewer);
  if (!hasWays) return <AskOptions subject={citySubject(city)} onDone={close} />;
  return (
    <Button
      variant="quiet"
      size="sm"
      icon={MessageCirclePlus}
      onPress={() => {
        close();
        team.open(citySubject(city));
      }}
    >
      {t('ui:team.ask')}
    </Button>
  );
}

/** Gives the focus back to whatever opened the card, if the card had it. */
function useReturningFocus(open: boolean) {
  const [opener] = useState(() => document.activeElement as HTMLElement);
  useEffect(() => {
    if (!open) return;
    return () => {
      if (document.activeElement === document.body) opener.focus({ preventScroll: true });
    };
  }, [open, opener]);
}

interface CityCardProps {
  city: City;
  /** The city was picked, not merely pointed at: the card stays, and offers each way there. */
  open: boolean;
  className: string;
  style?: CSSProperties;
}

export function CityCard({ city, open, className, style }: CityCardProps) {
  const board = useBoard();
  const { t, viewer, words, offers, dispatch } = board;
  const notes = [...cityNotes(board, city), ...describeOdds(board, city)];
  useReturningFocus(open);
  return (
    <section
      className={classes(styles.card, className)}
      style={style}
      aria-label={words.card(city)}
      data-testid="callout"
      data-open={open || undefined}
    >
      <header>
        <div>
          <h2>
            {words.card(city)}
            <CubeCount city={city} />
          </h2>
          {notes.length > 0 && <p className={styles.note}>{notes.join(' · ')}</p>}
          <CityTasks city={city} />
        </div>
        {open && (
          <Button
            variant="quiet"
            size="sm"
            icon={X}
            aria-label={t('board.cancel')}
            aria-describedby={offers.has(city) || viewer === null ? undefined : WHY_NOT}
            autoFocus={!offers.has(city)}
            onPress={() => dispatch({ type: 'cancel' })}
          />
        )}
      </header>
      {viewer !== null && <Ways city={city} open={open} />}
      <Asking city={city} open={open} />
    </section>
  );
}
