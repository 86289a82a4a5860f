import { useRef } from 'react';
import { useCompact, useFocusRescue } from '../../../../ui';
import type { Fact } from '../../rules';
import type { TheCureWords } from '../../words';
import { useBoard } from '../context';
import { Controls } from './Controls';
import { Hand } from './Hand';
import { CureThrow, InfectionThrow } from './Throws';
import styles from './Dock.module.css';

/** The log's sentence for a throw would give its result away before the dice land. */
function narrate(words: TheCureWords, fact: Fact) {
  const isThrow = fact.type === 'rolled' || fact.type === 'infected' || fact.type === 'cureRoll';
  return isThrow ? words.say(`coach.throwing.${fact.type}`, fact) : words.fact(fact);
}

function Advice() {
  const board = useBoard();
  const { view, journal, fact, catchingUp, picked, recap, advice, presentation, say, words } =
    board;
  if (catchingUp) return fact && narrate(words, fact);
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
  const said = board.phrase(advice);
  return (
    <>
      <b>{said.do}</b> {news || said.why}
    </>
  );
}

/** Long advice scrolls, so the keyboard must be able to reach it. */
const Coach = () => (
  <p className={styles.coach} data-testid="coach" tabIndex={0}>
    <Advice />
  </p>
);

/** Whichever dice were thrown last. */
function LastThrow() {
  const { view, fact, factsShown, catchingUp } = useBoard();
  if (fact?.type === 'infected') return <InfectionThrow key={factsShown} dice={fact.dice} />;
  if (fact?.type === 'cureRoll') return <CureThrow key={factsShown} {...fact} tumbling />;
  if (!catchingUp && view.step === 'failedCure') return <CureThrow {...view.cureRoll!} />;
  return <Hand />;
}

export function Dock() {
  const { presentation, isDisplay, isGuided, whatIf, say } = useBoard();
  // On a small screen, a sketch's bar takes the coach's room.
  const isCramped = useCompact() && whatIf.sketch !== null;
  const dock = useRef<HTMLElement>(null);
  useFocusRescue(dock);
  return (
    <section
      ref={dock}
      tabIndex={-1}
      data-spot="dock"
      className={styles.dock}
      aria-label={say('board.dock.title')}
    >
      {presentation !== 'replay' && !isGuided && !isCramped && <Coach />}
      <div className={styles.lastThrow}>
        <LastThrow />
      </div>
      {!isDisplay && <Controls />}
    </section>
  );
}
