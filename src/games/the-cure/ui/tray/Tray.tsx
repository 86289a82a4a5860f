import { useRef } from 'react';
import { useFocusRescue } from '../../../../ui';
import type { Fact } from '../../rules';
import type { TheCureWords } from '../../words';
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

function Advice() {
  const table = useTable();
  const { view, journal, fact, behind, picked, recap, advice, presentation, say, words } = table;
  if (behind) return fact && narrate(words, fact);
  const tell = (facts: Fact[]) => facts.flatMap((each) => words.fact(each) ?? []).join(' ');
  if (presentation === 'screen') return tell(journal.at(-1)?.facts ?? view.opening);
  // The way out of a lost turn matters more than what has happened.
  const news = advice.key === 'shortBag' ? '' : tell(recap);
  if (picked.length === 1) {
    const { face } = view.dice[picked[0]];
    return (
      <>
        <b>{say('coach.picked', { face })}</b> {say(`face.${face}.effect`)}
      </>
    );
  }
  const said = table.phrase(advice);
  return (
    <>
      <b>{said.do}</b> {news || said.why}
    </>
  );
}

/** It scrolls when it is long, so the keyboard can reach it. */
const Coach = () => (
  <p className={styles.coach} data-testid="coach" tabIndex={0}>
    <Advice />
  </p>
);

/** Whichever dice were thrown last. */
function Felt() {
  const { view, fact, beat, behind } = useTable();
  if (fact?.type === 'infected') return <InfectionThrow key={beat} dice={fact.dice} />;
  if (fact?.type === 'cureRoll') return <CureThrow key={beat} {...fact} tumbling />;
  if (!behind && view.step === 'failedCure') return <CureThrow {...view.cureRoll!} />;
  return <Hand />;
}

export function Tray() {
  const { presentation, isDisplay, isGuided, say } = useTable();
  const tray = useRef<HTMLElement>(null);
  useFocusRescue(tray);
  return (
    <section
      ref={tray}
      tabIndex={-1}
      data-spot="tray"
      className={styles.tray}
      aria-label={say('board.tray.title')}
    >
      {presentation !== 'replay' && !isGuided && <Coach />}
      <div className={styles.felt}>
        <Felt />
      </div>
      {!isDisplay && <Controls />}
    </section>
  );
}
