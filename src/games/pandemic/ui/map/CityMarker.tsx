import type { FocusEvent } from 'react';
import { spotlit } from '../../../../ui';
import { pointable } from '../../../../ui/team';
import type { City } from '../../rules';
import { cityOfItem, itemsIn } from '../logic/picker';
import { describeCity } from '../phrases';
import { useBoard } from '../context';
import { citySubject } from '../team/subjects';
import { useCityTarget } from '../useCityTarget';
import { CityFace } from './CityFace';
import styles from './map.module.css';
import { OddsMark } from './OddsMark';

interface CityMarkerProps {
  city: City;
  /** This city is the map's one stop for Tab. */
  isCursor: boolean;
  onFocus(): void;
}

export function CityMarker({ city, isCursor, onFocus }: CityMarkerProps) {
  const board = useBoard();
  const { scene, words, offers, selection, pointed, pointAt } = board;
  const { pick, pointer } = useCityTarget(city);
  const isWanted = board.pointer.city === city;
  const odds = board.odds?.cities[city];
  const [best] = offers.get(city) ?? [];
  const travelKind = best?.cards.length === 0 ? 'free' : 'paid';
  const { tool } = selection;
  const picked = tool.kind === 'pick' ? itemsIn(tool.partial).map(cityOfItem) : [];
  const taken = picked.filter((each) => each === city).length;

  function onKeyboardFocus({ currentTarget }: FocusEvent) {
    if (!currentTarget.matches(':focus-visible')) return;
    pointAt(city);
    onFocus();
  }

  return (
    <CityFace
      city={city}
      name={words.card(city)}
      pieces={scene}
      isBeckoning={isWanted}
      underlay={odds && <OddsMark city={city} {...odds} />}
      tabIndex={isCursor ? 0 : -1}
      aria-label={describeCity(board, city)}
      data-offer={best && (selection.tool.kind === 'travel' ? travelKind : 'target')}
      data-lit={city === pointed || city === selection.city || undefined}
      onPick={pick}
      onFocus={onKeyboardFocus}
      onBlur={() => pointAt(null)}
      {...spotlit(isWanted)}
      {...pointable(citySubject(city))}
      {...pointer}
    >
      {taken > 0 && (
        <g className={styles.taken}>
          <circle r={11} />
          <text>−{taken}</text>
        </g>
      )}
    </CityFace>
  );
}
