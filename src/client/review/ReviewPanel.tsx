import { Table2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { costliestTurns } from '../../../bots/review/costliest';
import type { Slip } from '../../../bots/review/types';
import { Button, useCompact } from '../../ui';
import { AnalyzeButton } from './AnalyzeButton';
import { BranchDialog } from './BranchDialog';
import { CostlyTurns } from './CostlyTurns';
import { DiagnosticText } from './DiagnosticText';
import { inPoints } from './figures';
import { Graph, Swatch } from './Graph';
import styles from './ReviewPanel.module.css';
import { sayBetterPlan, sayPlayedPlan } from './plan-words';
import type { Review } from './review';
import { Scrubber } from './Scrubber';
import { turnAt } from './steps';
import { PlaybackControls } from './PlaybackControls';
import { TurnTable } from './TurnTable';
import type { Playhead } from './usePlayhead';
import { useSpokenStep } from './useSpokenStep';

interface ReviewPanelProps {
  review: Review;
  playhead: Playhead;
  /** The slip whose better plan the board is drawing. */
  slip: Slip | undefined;
}

/** The viewer's own panel. */
export function ReviewPanel({ review, playhead, slip }: ReviewPanelProps) {
  const { t } = useTranslation('review');
  const [dialog, setDialog] = useState<'branch' | 'table' | null>(null);
  const { playthrough, reviews, translator } = review;
  const { at } = playhead;
  const index = turnAt(playthrough, at);
  const turn = playthrough.turns[index];
  const state = playthrough.states[at];
  const points = reviews[index] && inPoints(reviews[index]);
  const moves = playthrough.journal.length;
  const position = { turn: turn.number, name: translator.nameOf(turn.seat), move: at, moves };
  // They tell how to mend a file, which a table or a save is not.
  const warnings = review.names ? [] : playthrough.warnings;
  const isCompact = useCompact();
  const isListed = costliestTurns(reviews).some((costly) => reviews[costly].slips[0] === slip);
  useSpokenStep(review, playhead, t('place', position));

  function open(name: typeof dialog) {
    playhead.seek(at);
    setDialog(name);
  }

  return (
    <section className={styles.guide} aria-label={t('title')}>
      <div className={styles.caption}>
        <h2>{t('turnOf', position)}</h2>
        {points && (
          <p data-testid="chance">
            {t('chance', { before: points.before / 100, after: points.after / 100 })}
          </p>
        )}
      </div>
      <Scrubber playhead={playhead} moves={moves} valueText={t('place', position)}>
        <Graph playthrough={playthrough} reviews={reviews} />
      </Scrubber>
      <div className={styles.controls}>
        <PlaybackControls playhead={playhead} />
        <Button size="sm" onPress={() => open('branch')}>
          {t('branch.open')}
        </Button>
      </div>
      <div className={styles.legend}>
        {(['decisions', 'luck'] as const).map((part) => (
          <span key={part}>
            <Swatch of={part} />
            {t(`table.${part}`)} <strong>{points && t('points', { points: points[part] })}</strong>
          </span>
        ))}
      </div>
      {warnings.map((warning, index) => (
        <div key={index} className={styles.remark} role="note">
          <DiagnosticText diagnostic={warning} />
        </div>
      ))}
      {state.result && (
        <p className={styles.remark} data-testid="outcome">
          {playthrough.game.words(translator, state).outcome(state.result)}
        </p>
      )}
      {slip && (isCompact || !isListed) && (
        <p className={styles.remark}>
          <span>{t('better', { plan: sayBetterPlan(review, slip) })}</span>
          {isListed && <span>{t('played', { plan: sayPlayedPlan(review, slip) })}</span>}
        </p>
      )}
      <div className={styles.controls}>
        <h3 className={styles.heading}>{t('costly.title')}</h3>
        <AnalyzeButton playthrough={playthrough} at={at} />
        <Button size="sm" variant="quiet" icon={Table2} onPress={() => open('table')}>
          {t('table.open')}
        </Button>
      </div>
      <CostlyTurns review={review} playhead={playhead} />
      <p className={styles.keys}>{t('keys')}</p>
      {dialog === 'branch' && (
        <BranchDialog review={review} turn={turn} onClose={() => setDialog(null)} />
      )}
      {dialog === 'table' && <TurnTable review={review} onClose={() => setDialog(null)} />}
    </section>
  );
}
