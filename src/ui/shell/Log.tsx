import { memo, useLayoutEffect, useRef, type ReactNode, type UIEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { AnyFact, Seat } from '../../games/core';
import { Panel } from '../Panel';
import styles from './Log.module.css';

export type Tone = 'good' | 'warning' | 'danger';

interface LogProps<Fact> {
  /** A fact of type `turn`, with a `seat`, starts a group. */
  facts: readonly Fact[];
  words: { fact(fact: Fact): string | null };
  iconOf: (fact: Fact) => ReactNode;
  toneOf: (fact: Fact) => Tone | undefined;
}

interface Turn<Fact> {
  start?: Fact & { seat: Seat };
  facts: Fact[];
}

const startsTurn = <Fact extends AnyFact>(fact: Fact): fact is Fact & { seat: Seat } =>
  fact.type === 'turn';

function groupByTurn<Fact extends AnyFact>(facts: readonly Fact[]): Turn<Fact>[] {
  const turns: Turn<Fact>[] = [{ facts: [] }];
  for (const fact of facts) {
    if (startsTurn(fact)) turns.push({ start: fact, facts: [] });
    else turns.at(-1)!.facts.push(fact);
  }
  return turns.filter((turn) => turn.start ?? turn.facts.length);
}

/** Keeps a box scrolled to its end, unless the reader has scrolled up. */
function useStickToBottom() {
  const ref = useRef<HTMLDivElement>(null);
  const isStuck = useRef(true);
  useLayoutEffect(() => {
    const box = ref.current!;
    const observer = new ResizeObserver(() => {
      if (isStuck.current) box.scrollTop = box.scrollHeight;
    });
    observer.observe(box);
    observer.observe(box.firstElementChild!);
    return () => observer.disconnect();
  }, []);
  const last = useRef({ top: 0, bottom: 0 });
  // A panel above that shrinks and grows again moves the box just as a reader would.
  const isHandled = useRef(false);
  const onHandled = () => void (isHandled.current = true);
  function onScroll({ currentTarget: box }: UIEvent) {
    const [top, bottom] = [box.scrollTop, box.scrollTop + box.clientHeight];
    const isAtEnd = box.scrollHeight - bottom < 24;
    // `scrollTop` also falls when the box grows, and WebKit reports that late, so both edges count.
    const hasRisen = top < last.current.top && bottom < last.current.bottom - 1;
    if (isAtEnd && !isStuck.current) isHandled.current = false;
    if (isAtEnd || (hasRisen && isHandled.current)) isStuck.current = isAtEnd;
    else if (hasRisen && isStuck.current) box.scrollTop = box.scrollHeight;
    last.current = { top, bottom };
  }
  return {
    ref,
    onScroll,
    onWheel: onHandled,
    onPointerDown: onHandled,
    onFocus: onHandled,
    onKeyDown: onHandled,
  };
}

function LineOf<Fact>({
  fact,
  words,
  iconOf,
  toneOf,
}: Omit<LogProps<Fact>, 'facts'> & { fact: Fact }) {
  const sentence = words.fact(fact);
  if (!sentence) return null;
  return (
    <p className={styles.line} data-tone={toneOf(fact)}>
      <span className={styles.icon}>{iconOf(fact)}</span>
      {sentence}
    </p>
  );
}

/** Memoized, so that a new line does not put the whole match into words again. */
const Line = memo(LineOf) as typeof LineOf;

function LogOf<Fact extends AnyFact>({ facts, words, iconOf, toneOf }: LogProps<Fact>) {
  const { t } = useTranslation('ui');
  const scrolling = useStickToBottom();

  return (
    <Panel title={t('log.title')} className={styles.log}>
      <div
        {...scrolling}
        className={styles.scroller}
        role="log"
        // `useSpokenUpdates` says what happens, at a pace that can be followed.
        aria-live="off"
        aria-label={t('log.title')}
        tabIndex={0}
      >
        <div>
          {groupByTurn(facts).map(({ start, facts }, index) => (
            <div key={index} className={styles.turn} data-seat={start?.seat}>
              <h3>{start ? words.fact(start) : t('log.opening')}</h3>
              {facts.map((fact, index) => (
                <Line key={index} {...{ fact, words, iconOf, toneOf }} />
              ))}
            </div>
          ))}
        </div>
      </div>
    </Panel>
  );
}

/** Memoized, because a board renders whenever the pointer moves from one place to another. */
export const Log = memo(LogOf) as typeof LogOf;
