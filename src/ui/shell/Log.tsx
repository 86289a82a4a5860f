import { memo, useLayoutEffect, useMemo, useRef, type ReactNode, type UIEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { AnyFact } from '../../games/core';
import { Panel } from '../Panel';
import { Time } from '../Time';
import { groupByTurn, type History, type LogLine } from './log-turns';
import styles from './Log.module.css';

export type Tone = 'good' | 'warning' | 'danger';

interface Wording<Fact> {
  words: { fact(fact: Fact): string | null };
  iconOf: (fact: Fact) => ReactNode;
  toneOf: (fact: Fact) => Tone | undefined;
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

function WhereYouLeft() {
  const { t } = useTranslation('ui');
  return <p className={styles.left}>{t('log.left')}</p>;
}

function LineOf<Fact>(props: Wording<Fact> & LogLine<Fact>) {
  const { fact, at, isFirstMissed, words, iconOf, toneOf } = props;
  return (
    <>
      {isFirstMissed && <WhereYouLeft />}
      <p className={styles.line} data-tone={toneOf(fact)}>
        <span className={styles.icon}>{iconOf(fact)}</span>
        <span>
          <Time at={at} /> {words.fact(fact)}
        </span>
      </p>
    </>
  );
}

/** Puts each fact into words once, however often the log grows. */
function cached<Fact extends AnyFact>(words: Wording<Fact>['words']): Wording<Fact>['words'] {
  const sentences = new WeakMap<Fact, string | null>();
  return {
    fact(fact) {
      if (!sentences.has(fact)) sentences.set(fact, words.fact(fact));
      return sentences.get(fact)!;
    },
  };
}

/** Memoized, so that a new line does not render the whole match again. */
const Line = memo(LineOf) as typeof LineOf;

function LogOf<Fact extends AnyFact>(props: Wording<Fact> & History<Fact>) {
  const { iconOf, toneOf } = props;
  const words = useMemo(() => cached(props.words), [props.words]);
  const turns = groupByTurn(props, (fact) => Boolean(words.fact(fact)));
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
          {turns.map(({ start, lines }, index) => (
            <div key={index} className={styles.turn} data-seat={start?.fact.seat}>
              {start?.isFirstMissed && <WhereYouLeft />}
              <h3>
                {start ? words.fact(start.fact) : t('log.opening')} <Time at={start?.at} />
              </h3>
              {lines.map((line, index) => (
                <Line key={index} {...line} {...{ words, iconOf, toneOf }} />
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
