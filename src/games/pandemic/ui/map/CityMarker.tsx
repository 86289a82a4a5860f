import type { FocusEvent, KeyboardEvent } from 'react';
import { DiseaseShape, spotlit } from '../../../../ui';
import { pointable } from '../../../../ui/team';
import { CITY, colorsOf, CUBES_PER_CITY, cubesIn, type City, type Color } from '../../rules';
import { cityOfItem, itemsIn } from '../logic/picker';
import { describeCity } from '../phrases';
import { useBoard } from '../context';
import { citySubject } from '../team/subjects';
import { useCityTarget } from '../useCityTarget';
import { cubeBox, LABEL_SIZE, labelOffset, pointOf } from './geometry';
import styles from './map.module.css';
import { OddsMark } from './OddsMark';

const STATION = 'M-6-10.4H6L12 0 6 10.4H-6L-12 0Z';

/** With three colors or more there is room for one shape each, with its count written on it. */
function Cubes({ counts }: { counts: [Color, number][] }) {
  const isCrowded = counts.length > 2;
  return counts.flatMap(([color, count], column) =>
    Array.from({ length: isCrowded ? 1 : count }, (_, index) => {
      const { x, y, width } = cubeBox({ column, columns: counts.length, index, count });
      return (
        <g key={color + index} className={styles.cube} style={{ translate: `${x}px ${y}px` }}>
          <DiseaseShape color={color} x={0} y={0} size={width} />
          {isCrowded && (
            <text y={color === 'yellow' ? 2 : 0} data-color={color} className={styles.count}>
              {count}
            </text>
          )}
        </g>
      );
    }),
  );
}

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
  const { x, y } = pointOf(city);
  const { color } = CITY[city];
  const counts = colorsOf(scene)
    .map((each): [Color, number] => [each, cubesIn(scene, city, each)])
    .filter(([, count]) => count > 0);
  const critical = counts.some(([, count]) => count === CUBES_PER_CITY);
  const isWanted = board.pointer.city === city;
  const odds = board.odds?.cities[city];
  const hasStation = scene.stations.includes(city);
  const [best] = offers.get(city) ?? [];
  const travelKind = best?.cards.length === 0 ? 'free' : 'paid';
  const { tool } = selection;
  const picked = tool.kind === 'pick' ? itemsIn(tool.partial).map(cityOfItem) : [];
  const taken = picked.filter((each) => each === city).length;

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    pick();
  }

  function onKeyboardFocus({ currentTarget }: FocusEvent) {
    if (!currentTarget.matches(':focus-visible')) return;
    pointAt(city);
    onFocus();
  }

  return (
    <g
      transform={`translate(${x} ${y})`}
      className={styles.city}
      role="button"
      tabIndex={isCursor ? 0 : -1}
      aria-label={describeCity(board, city)}
      data-city={city}
      data-color={color}
      data-offer={best && (selection.tool.kind === 'travel' ? travelKind : 'target')}
      data-lit={city === pointed || city === selection.city || undefined}
      data-critical={critical || undefined}
      data-infected={counts.length > 0 || undefined}
      onKeyDown={onKeyDown}
      onFocus={onKeyboardFocus}
      onBlur={() => pointAt(null)}
      {...spotlit(isWanted)}
      {...pointable(citySubject(city))}
      {...pointer}
    >
      {isWanted && <circle r={19} className={styles.beacon} />}
      <circle r={22} className={styles.reach} />
      {critical && <rect x={11.5} y={-14} width={27} height={28} rx={7} className={styles.alarm} />}
      <circle r={hasStation ? 13.5 : 10} className={styles.ring} />
      {hasStation && <path d={STATION} className={styles.station} />}
      <DiseaseShape
        color={color}
        x={0}
        y={color === 'yellow' ? -1 : 0}
        size={11.5}
        className={styles.marker}
      />
      {odds && <OddsMark city={city} {...odds} />}
      <Cubes counts={counts} />
      {taken > 0 && (
        <g className={styles.taken}>
          <circle r={11} />
          <text>−{taken}</text>
        </g>
      )}
      <text y={labelOffset(city)} fontSize={LABEL_SIZE} className={styles.name}>
        {words.card(city)}
      </text>
    </g>
  );
}
