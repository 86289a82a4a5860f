import type { Seat } from '../../../core';
import { isWindow, REGIONS } from '../../rules';
import { intentsInCenter, treatsIn, type Intent } from '../logic/intents';
import { eventsWorthBuying } from '../logic/purchases';
import { Holdings } from '../panels/Players';
import { useBoard } from '../context';
import { BuyButton } from '../dock/Options';
import { IntentButton } from './IntentButton';
import styles from './List.module.css';

/** A handset's stand-in for the board: the moves that can be made now, and one's own samples. */
export function Moves({ seat }: { seat: Seat }) {
  const { view, scene, catchingUp, aim, say } = useBoard();
  const { region, samples } = scene.players[seat];
  const intents: Intent[] = [
    ...treatsIn(view, region),
    ...intentsInCenter(view),
    ...REGIONS.map((to) => ({ name: 'travel' as const, to })),
  ];
  const open = intents.filter((intent) => aim(intent).move);
  const events = catchingUp || isWindow(view.step) ? [] : eventsWorthBuying(view);
  return (
    <div className={styles.scroller} role="group" aria-label={say('handset.moves')} tabIndex={0}>
      <h2>{say('handset.where', { region })}</h2>
      {samples.length > 0 && <Holdings seat={seat} />}
      <div className={styles.moves}>
        {open.map((intent) => (
          <IntentButton key={JSON.stringify(intent)} intent={intent} />
        ))}
        {events.map((event) => (
          <BuyButton key={event} event={event} variant="secondary" />
        ))}
      </div>
      {open.length + events.length === 0 && <p className={styles.aside}>{say('handset.idle')}</p>}
    </div>
  );
}
