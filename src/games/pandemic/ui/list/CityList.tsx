import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice, DiseaseShape, spotlit, usePreference } from '../../../../ui';
import { pointable } from '../../../../ui/team';
import { CITY, CUBES_PER_CITY, type City } from '../../rules';
import { citiesIn, ORDERS, worstCubes } from '../logic/orders';
import { cityNotes, describeCity, describeOdds, describeOffer } from '../phrases';
import { CubeCount, Pawn } from '../pieces';
import { Sign } from '../symbols';
import { useBoard } from '../context';
import { CityTasks } from '../team/CityTasks';
import { citySubject } from '../team/subjects';
import { useCityCursor } from '../useCityCursor';
import { useCityTarget } from '../useCityTarget';
import styles from './CityList.module.css';

function Row({ city, isCursor }: { city: City; isCursor: boolean }) {
  const board = useBoard();
  const { t, scene, words, offers, selection, pointer } = board;
  const { pick } = useCityTarget(city);
  const [best] = offers.get(city) ?? [];
  const { color, links } = CITY[city];
  const neighbors = t('board.list.neighbors', {
    cities: t('list', { items: links.map(words.card) }),
  });
  const odds = describeOdds(board, city);
  return (
    <li
      className={styles.row}
      data-color={color}
      data-chosen={city === selection.city || undefined}
      data-critical={worstCubes(scene, city) === CUBES_PER_CITY || undefined}
    >
      <button
        type="button"
        tabIndex={isCursor ? 0 : -1}
        aria-label={describeCity(board, city)}
        aria-describedby={`about-${city}`}
        data-city={city}
        {...spotlit(pointer.city === city)}
        {...pointable(citySubject(city))}
        onClick={pick}
      >
        <DiseaseShape color={color} size={13} hollow />
        <b>{words.card(city)}</b>
        <CubeCount city={city} size={13} />
        {scene.stations.includes(city) && <Sign name="station" size={17} />}
        {scene.players.map(
          (player, seat) => player.city === city && <Pawn key={seat} seat={seat} size={20} />,
        )}
        {best && <span className={styles.cost}>{describeOffer(board, best)}</span>}
      </button>
      <div aria-hidden>
        <CityTasks city={city} />
      </div>
      {odds.length > 0 && (
        <p className={styles.odds} aria-hidden>
          {odds.join(' · ')}
        </p>
      )}
      <p id={`about-${city}`}>{[...cityNotes(board, city), neighbors].join(' · ')}</p>
    </li>
  );
}

/** All that the map shows, in words. A city is picked here as it is there. */
export function CityList({ topic }: { topic: City | null }) {
  const { t, scene, words, offers, odds, home } = useBoard();
  const { i18n } = useTranslation();
  const [order, setOrder] = usePreference('pandemic.order', ORDERS, 'near');
  const { compare } = new Intl.Collator(i18n.language);
  const compareNames = (a: City, b: City) => compare(words.card(a), words.card(b));
  const cities = citiesIn(order, { view: scene, home, offers, odds, compareNames });

  const { cursor, ...keys } = useCityCursor(order === 'near' ? home : cities[0], (city, key) => {
    const index = cities.indexOf(city);
    const places: Partial<Record<string, number>> = {
      ArrowUp: index - 1,
      ArrowDown: index + 1,
      Home: 0,
      End: cities.length - 1,
    };
    return cities[places[key] ?? -1];
  });

  // After a journey the nearest cities are at the top again.
  const scroller = useRef<HTMLDivElement>(null);
  const origin = order === 'near' && home;
  useEffect(() => {
    const list = scroller.current!;
    if (topic) list.querySelector(`[data-city="${topic}"]`)!.scrollIntoView({ block: 'nearest' });
    else list.scrollTo(0, 0);
  }, [origin, topic]);

  return (
    <div ref={scroller} className={styles.list}>
      <Choice
        label={t('board.list.order')}
        value={order}
        onChange={setOrder}
        options={ORDERS.map((value) => ({ value, label: t(`board.list.orders.${value}`) }))}
      />
      <ul aria-label={t('board.list.title')} {...keys}>
        {cities.map((city) => (
          <Row key={city} city={city} isCursor={city === cursor} />
        ))}
      </ul>
    </div>
  );
}
