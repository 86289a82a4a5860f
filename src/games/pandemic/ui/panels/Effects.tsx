import { Button, DiseaseShape, useCompact } from '../../../../ui';
import { EVENT, eventsInForce } from '../../rules';
import { useBoard } from '../context';
import { Sign } from '../symbols';
import styles from './Effects.module.css';

/** With more, the row has room only for their symbols. A big screen takes no press, and names all. */
const MOST_NAMED = { compact: 1, wide: 6 };

/** The strain, its lasting cards and the events in force. A press says what each one does. */
export function Effects() {
  const { t, scene, words, dispatch, presentation } = useBoard();
  const isCompact = useCompact();
  // A skipped Infect step shows beside the infection rate.
  const events = eventsInForce(scene).filter((card) => !EVENT[card].skipsInfection);
  const cards = [...scene.strainEffects, ...events];
  const color = scene.strain;
  if (!color && cards.length === 0) return null;

  const isBrief =
    presentation !== 'screen' && cards.length > MOST_NAMED[isCompact ? 'compact' : 'wide'];
  return (
    <Button
      variant="bare"
      className={styles.effects}
      data-testid="effects"
      data-shortcut="f"
      onPress={() => dispatch({ type: 'dialog', dialog: 'effects' })}
    >
      <span className="sr-only">{t('board.effects.title')}: </span>
      {color && (
        <span className={styles.effect} data-color={color}>
          <DiseaseShape color={color} size={13} />
          {words.say('board.effects.strain', { color })}{' '}
        </span>
      )}
      {cards.map((card) => (
        <span key={card} className={styles.effect} data-helps={card in EVENT || undefined}>
          <Sign name={card} size={15} />
          <span className={isBrief ? 'sr-only' : undefined}>{words.card(card)} </span>
        </span>
      ))}
    </Button>
  );
}
