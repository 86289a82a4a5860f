import { EVENT, eventsInForce, type EventCard } from '../../rules';
import { useBoard } from '../context';
import styles from './dialogs.module.css';
import { CardEntry, Entry } from './Entry';
import { Sheet } from './Sheet';

/** An event's own words may speak of the moment when it was played. */
function EventEntry({ card }: { card: EventCard }) {
  const { t, scene, words, nameOf } = useBoard();
  const seats = EVENT[card].seatsConcerned?.(scene);
  if (!seats) return <CardEntry card={card} />;
  const text = t(`board.effects.event.${card}`, { names: seats.map(nameOf) });
  return <Entry sign={card} name={words.card(card)} text={text} />;
}

export function EffectsDialog() {
  const { t, scene, words } = useBoard();
  const { strain: color, lostCubes } = scene;
  return (
    <Sheet title={t('board.effects.title')}>
      <ul className={styles.entries}>
        {color && (
          <Entry
            sign="strain"
            name={words.say('board.effects.strain', { color })}
            text={words.say('board.effects.strainHelp', { color, count: lostCubes })}
          />
        )}
        {scene.strainEffects.map((card) => (
          <CardEntry key={card} card={card} />
        ))}
        {eventsInForce(scene).map((card) => (
          <EventEntry key={card} card={card} />
        ))}
      </ul>
    </Sheet>
  );
}
