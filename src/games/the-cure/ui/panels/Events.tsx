import { MessageCirclePlus } from 'lucide-react';
import { Button, Panel } from '../../../../ui';
import { pointable } from '../../../../ui/team';
import { EVENT, eventsInForce, total, type EventId } from '../../rules';
import { EVENT_DRAWINGS, SYMBOLS } from '../art/drawings';
import { Icon } from '../art/Icon';
import { whyNotWorthBuying } from '../logic/purchases';
import { useBoard } from '../context';
import { eventSubject } from '../team/subjects';
import styles from './Panels.module.css';

function EventCard({ event }: { event: EventId }) {
  const { view, isDisplay, explain, open, say, words } = useBoard();
  const effect = say(`event.${event}.effect`);
  const refusal = explain(whyNotWorthBuying(view, event));
  const contents = (
    <>
      <Icon drawing={EVENT_DRAWINGS[event]} size={22} />
      <b>{words.event(event)}</b>
      <span
        className={styles.cost}
        role="img"
        aria-label={say('board.events.cost', { count: EVENT[event].price })}
      >
        {EVENT[event].price}
        <Icon drawing={SYMBOLS.cross} size={14} />
      </span>
      <small>{effect}</small>
    </>
  );
  if (isDisplay) return <div className={styles.event}>{contents}</div>;
  return (
    <Button
      variant="bare"
      className={styles.event}
      whyNot={refusal && `${refusal} ${effect}`}
      tip={`${effect} ${say('board.events.tip')}`}
      onPress={() => open({ kind: 'picker', name: EVENT[event].name })}
    >
      {contents}
    </Button>
  );
}

export function Events() {
  const { scene, view, team, words, say, t } = useBoard();
  return (
    <Panel
      title={say('board.events.title')}
      className={styles.panel}
      actions={
        <span className={styles.tally}>
          {say('board.events.funds', { count: total(scene.cdc) })}
        </span>
      }
    >
      <ul className={styles.list}>
        {scene.events.map((event) => (
          <li key={event} className={styles.offer} {...pointable(eventSubject(event))}>
            <EventCard event={event} />
            {team.canSpeak && (
              <Button
                variant="quiet"
                size="sm"
                icon={MessageCirclePlus}
                aria-label={t('ui:team.askAbout', { subject: words.event(event) })}
                onPress={() => team.open(eventSubject(event))}
              />
            )}
          </li>
        ))}
        {eventsInForce(view).map((event) => (
          <li
            key={`lasting ${event}`}
            className={styles.lasting}
            title={say(`event.${event}.effect`)}
          >
            <Icon drawing={EVENT_DRAWINGS[event]} size={14} />
            {say('board.events.inEffect', { event })}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
