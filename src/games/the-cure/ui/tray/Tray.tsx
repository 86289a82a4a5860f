import type { Fact } from '../../rules';
import type { TheCureWords } from '../../words';
import { adviceFor } from '../logic/coach';
import { useTable } from '../table';
import { Controls } from './Controls';
import { Hand } from './Hand';
import { CureThrow, InfectionThrow } from './Throws';
import styles from './Tray.module.css';

/** The log's sentence for a throw would give its result away before the dice land. */
function narrate(words: TheCureWords, fact: Fact) {
  const isThrow = fact.type === 'rolled' || fact.type === 'infected' || fact.type === 'cureRoll';
  return isThrow ? words.say(`coach.throwing.${fact.type}`, fact) : words.fact(fact);
}

function Coach() {
  const { view, seat, fact, behind, picked, isGuided, say, words } = useTable();
  if (behind) return <p className={styles.coach}>{fact && narrate(words, fact)}</p>;
  if (isGuided) return null;
  if (picked.length === 1) {
    const { face } = view.dice[picked[0]];
    return (
      <p className={styles.coach}>
        <b>{say('coach.picked', { face })}</b> {say(`face.${face}.effect`)}
      </p>
    );
  }
  const { key, params } = adviceFor(view, seat);
  return (
    <p className={styles.coach} data-testid="coach">
      <b>{say(`coach.${key}.do`, params)}</b> {say(`coach.${key}.why`, params)}
    </p>
  );
}

/** Whichever dice were thrown last. */
function Felt() {
  const { view, fact, beat, behind } = useTable();
  if (fact?.type === 'infected') return <InfectionThrow key={beat} dice={fact.dice} />;
  if (fact?.type === 'cureRoll') return <CureThrow key={beat} {...fact} tumbling />;
  if (!behind && view.step === 'failedCure') return <CureThrow {...view.cureRoll!} />;
  return <Hand />;
}

export function Tray() {
  const { presentation, isDisplay, say } = useTable();
  return (
    <section className={styles.tray} aria-label={say('board.tray.title')}>
      {presentation !== 'replay' && <Coach />}
      <div className={styles.felt}>
        <Felt />
      </div>
      {!isDisplay && <Controls />}
    </section>
  );
}
