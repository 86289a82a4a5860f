import type { CSSProperties } from 'react';
import { Button } from '../../../../ui';
import type { City } from '../../rules';
import { whyNoOffer, type Offer } from '../logic/offers';
import { isMove, spotlit } from '../logic/pointers';
import { cityNotes, describeCost, describeMoves } from '../phrases';
import { Chip, CubeCount } from '../pieces';
import { useSeat, useTable } from '../table';
import styles from './Callout.module.css';
import { pointOf } from './geometry';
import type { Camera } from './useZoom';

const WIDTH = 250;
const GAP = 42;
const MARGIN = 8;

/** Beside the city, away from the traveler so that the route shows; failing that, below or above. */
function placeOf({ transform, width, height }: Camera, city: City, origin: City): CSSProperties {
  const point = pointOf(city);
  const [x, y] = transform.apply([point.x, point.y]);
  const gap = GAP * transform.k;
  const beside = pointOf(origin).x > point.x ? x - gap - WIDTH : x + gap;
  const fits = beside >= MARGIN && beside + WIDTH <= width - MARGIN;
  const left = fits ? beside : Math.max(MARGIN, Math.min(x - WIDTH / 2, width - WIDTH - MARGIN));
  const [edge, room] = y < height * 0.6 ? ['top', y] : ['bottom', height - y];
  const inset = Math.max(MARGIN, fits ? room - gap / 2 : room + gap * 0.75);
  return { left, width: WIDTH, maxHeight: height - inset - MARGIN, [edge]: inset };
}

function OfferText({ offer }: { offer: Offer }) {
  const table = useSeat();
  return (
    <span className={styles.offer}>
      <strong>
        {describeCost(table, offer)}
        {offer.cards.map((card) => (
          <Chip key={card} card={card} />
        ))}
      </strong>
      {describeMoves(table, offer.moves).join(' → ')}
    </span>
  );
}

function Ways({ city, open }: { city: City; open: boolean }) {
  const table = useSeat();
  const { t, latest, seat, pawn, selection, offers, catchingUp, explain, send, choose } = table;
  const { tool } = selection;
  const ways = offers.get(city);

  if (!ways) {
    const ownTurn = latest.current === seat && latest.step === 'actions' && !catchingUp;
    if (tool.kind === 'travel' && (latest.players[pawn].city === city || !(ownTurn || open)))
      return null;
    const refusal = explain(whyNoOffer(latest, seat, tool, pawn, city));
    const tooFar =
      tool.kind === 'travel'
        ? t('board.city.tooFar', { count: latest.actionsLeft })
        : t('board.city.noFlight');
    return (
      <p className={styles.note}>{refusal ?? (catchingUp ? t('board.catchingUp') : tooFar)}</p>
    );
  }
  if (!open) {
    return (
      <>
        <OfferText offer={ways[0]} />
        {ways.length > 1 && tool.kind !== 'grant' && (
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
          {...spotlit(offer.moves.length === 1 && isMove(offer.moves[0], table.wanted))}
          onPress={() => send(...offer.moves)}
        >
          <OfferText offer={offer} />
        </Button>
      ))}
      <Button variant="quiet" size="sm" onPress={() => choose({ type: 'cancel' })}>
        {t('board.cancel')}
      </Button>
    </>
  );
}

/** Tells of the city pointed at. After a click it stays, and offers each way of getting there. */
export function Callout({ camera }: { camera: Camera }) {
  const table = useTable();
  const { view, viewer, words, selection, pointed } = table;
  const city = selection.city ?? pointed;
  if (!city || selection.dialog) return null;
  const open = selection.city !== null;
  const origin = view.players[selection.pawn ?? viewer ?? view.current].city;
  const notes = cityNotes(table, city);
  return (
    <section
      key={`${city} ${open}`}
      className={styles.callout}
      style={placeOf(camera, city, origin)}
      aria-label={words.card(city)}
      data-testid="callout"
      data-open={open || undefined}
    >
      <h3>
        {words.card(city)}
        <CubeCount city={city} />
      </h3>
      {notes.length > 0 && <p className={styles.note}>{notes.join(' · ')}</p>}
      {viewer !== null && <Ways city={city} open={open} />}
    </section>
  );
}
