import { Lightbulb } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Plan } from '../../../bots/analysis/types';
import type { Diagnostic } from '../../games/core/faults';
import { turnsOf } from '../../records';
import { Button, useFocusRescue } from '../../ui';
import { StepButton } from '../review/PlaybackControls';
import { STEPS, type Step } from '../review/steps';
import { useStepKeys } from '../review/useStepKeys';
import { OtherLines } from './OtherLines';
import styles from './panel.module.css';
import { PlanList } from './PlanList';
import { sayProblem } from './problems';
import type { LinesState } from './useLines';
import type { Plans } from './usePlans';
import type { Wording } from './wording';

interface AnalysisPanelProps {
  lines: LinesState;
  /** `null` while the plans are switched off. */
  search: Plans | null;
  wording: Wording;
  /** What looks forgotten in the position at the line's start. */
  warnings: Diagnostic[];
  /** Chooses whose moves the board makes. */
  seatButton: ReactNode;
  onToggleSearch(): void;
  onPoint(index: number | null): void;
  onPlay(plan: Plan): void;
}

export function AnalysisPanel(props: AnalysisPanelProps) {
  const { lines, search, wording, warnings, seatButton, onToggleSearch, onPoint, onPlay } = props;
  const { t, words } = wording;
  const { line, at, seek } = lines;
  const view = line.views[at];
  const step = (name: Step) =>
    seek(STEPS[name]({ turns: turnsOf(line.views), journal: line.journal }, at));
  useStepKeys(step);
  const list = useRef<HTMLDivElement>(null);
  useFocusRescue(list);
  useEffect(() => void list.current!.scrollTo(0, 0), [view]);

  return (
    <section className={styles.panel} aria-label={t('analysis:title')} data-open={!!search}>
      <div className={styles.controls}>
        <div role="group" aria-label={t('analysis:steps')}>
          {(['previousTurn', 'previousMove', 'nextMove', 'nextTurn'] as const).map((name) => (
            <StepButton key={name} name={name} onStep={step} />
          ))}
        </div>
        {seatButton}
        <Button
          size="sm"
          icon={Lightbulb}
          aria-label={t('ui:hints.title')}
          data-shortcut="h"
          data-busy={search?.status === 'thinking' && !view.result}
          selected={!!search}
          onPress={onToggleSearch}
        />
      </div>
      <div
        ref={list}
        className={styles.list}
        tabIndex={0}
        role="group"
        aria-label={t('ui:hints.title')}
      >
        {search && !view.result && (
          <PlanList
            key={lines.address ?? at}
            {...{ view, wording, onPoint, onPlay }}
            plans={search.plans}
            lead={view.current}
          />
        )}
        <p
          className={view.result ? styles.outcome : styles.note}
          role="status"
          data-testid="search"
          data-status={search?.status}
        >
          {view.result
            ? words.outcome(view.result)
            : search && t(`analysis:search.${search.status}`)}
        </p>
        {warnings.map((warning) => (
          <p key={warning.code} className={styles.warning}>
            {t('analysis:doubt', { text: sayProblem(line.setup.game, words, warning) })}
          </p>
        ))}
        <OtherLines lines={lines} wording={wording} />
      </div>
    </section>
  );
}
