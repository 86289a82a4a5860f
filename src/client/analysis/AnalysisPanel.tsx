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
import type { SteadyPlans } from './useSteadyPlans';
import type { Wording } from './wording';

interface AnalysisPanelProps {
  lines: LinesState;
  /** `null` while the plans are switched off. */
  status: Plans['status'] | null;
  steady: SteadyPlans;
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
  const { lines, status, steady, wording, warnings, seatButton, onToggleSearch, onPoint, onPlay } =
    props;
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
    <section className={styles.panel} aria-label={t('analysis:title')} data-open={!!status}>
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
          data-busy={status === 'thinking' && !view.result}
          selected={!!status}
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
        {warnings.length > 0 && (
          <details className={styles.warning}>
            <summary>{t('analysis:doubt')}</summary>
            {warnings.map((warning) => (
              <p key={warning.code}>{sayProblem(line.setup.game, words, warning)}</p>
            ))}
          </details>
        )}
        {status && <PlanList {...{ steady, view, wording, onPoint, onPlay }} />}
        <p className={view.result ? styles.outcome : styles.note} role="status">
          {view.result ? words.outcome(view.result) : status && t(`analysis:search.${status}`)}
        </p>
        <OtherLines lines={lines} wording={wording} />
      </div>
    </section>
  );
}
