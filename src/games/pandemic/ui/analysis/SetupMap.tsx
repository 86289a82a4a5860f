import type { ReactNode } from 'react';
import { REPEATS } from '../../../../ui';
import { CITIES, HOME, type City } from '../../rules';
import { CityFace } from '../map/CityFace';
import { pawnBox, pointOf } from '../map/geometry';
import { MapFrame } from '../map/MapFrame';
import { useZoom } from '../map/useZoom';
import styles from './analysis.module.css';
import { useSetup } from './context';

export const BADGE_SIZE = 16;

/** Under a badge, so that a card's holder is not taken for a pawn. */
const CARD = { x: -10, y: -13, width: 20, height: 26, rx: 3 };

interface SetupMapProps {
  onPick(city: City): void;
  isChosen?(city: City): boolean;
  describe(city: City): string;
  badgeOf(city: City): ReactNode;
  repeats?: boolean;
}

/** The board's own map, on which every city can be picked. */
export function SetupMap({ onPick, isChosen, describe, badgeOf, repeats }: SetupMapProps) {
  const { setup, words, tokenOf } = useSetup();
  const { players } = setup.position;
  const zoom = useZoom(pointOf(HOME));

  const pawns = players.map((player, seat) => {
    const company = players.filter(({ city }) => city === player.city);
    const { x, y, width } = pawnBox(player.city, company.indexOf(player), company.length);
    return (
      <g key={seat} transform={`translate(${x - width / 2} ${y - width / 2})`} pointerEvents="none">
        {tokenOf(seat, width)}
      </g>
    );
  });

  return (
    <div className={styles.map} data-view="map">
      <MapFrame zoom={zoom} start={HOME}>
        {(cursor) => (
          <>
            {CITIES.map((city) => (
              <CityFace
                key={city}
                city={city}
                name={words.card(city)}
                pieces={setup.position}
                tabIndex={city === cursor ? 0 : -1}
                aria-label={describe(city)}
                aria-pressed={isChosen?.(city)}
                data-lit={isChosen?.(city) || undefined}
                {...(repeats && REPEATS)}
                onPick={() => onPick(city)}
                onClick={() => onPick(city)}
                onFocus={({ currentTarget }) =>
                  currentTarget.matches(':focus-visible') && zoom.bringIntoView(pointOf(city))
                }
              >
                {badgeOf(city) && <rect {...CARD} className={styles.cardShape} />}
                <g transform={`translate(${-BADGE_SIZE / 2} ${-BADGE_SIZE / 2})`}>
                  {badgeOf(city)}
                </g>
              </CityFace>
            ))}
            {pawns}
          </>
        )}
      </MapFrame>
    </div>
  );
}
