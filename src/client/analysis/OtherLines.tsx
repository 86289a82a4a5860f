import { GitBranch } from 'lucide-react';
import { Button } from '../../ui';
import { sharedSteps } from './lines';
import styles from './panel.module.css';
import type { LinesState } from './useLines';
import { sayMoves, type Wording } from './wording';

const MOVES_SHOWN = 4;

/** The lines that were left, each from where it parts from the one on show. */
export function OtherLines({ lines, wording }: { lines: LinesState; wording: Wording }) {
  const { t } = wording;
  const { line, others, follow } = lines;
  if (others.length === 0) return null;
  return (
    <>
      <h3>{t('analysis:others.title')}</h3>
      {others.map((steps, index) => {
        const fork = sharedSteps(steps, line.steps);
        const view = line.views[fork];
        const after = steps.slice(fork, fork + MOVES_SHOWN);
        // What follows a draw or a roll cannot be worded from the position before it.
        const known = after.slice(
          0,
          after.findIndex(({ answers }) => answers.length) + 1 || undefined,
        );
        const isSameMove = JSON.stringify(after[0].move) === JSON.stringify(line.steps[fork]?.move);
        return (
          <Button
            key={index}
            variant="bare"
            className={styles.plan}
            data-testid="other-line"
            onPress={() => follow(steps)}
          >
            <GitBranch size={16} aria-hidden />
            {t('analysis:others.line', {
              turn: view.turn,
              moves: sayMoves(wording, view, view.current, known),
              context: isSameMove ? 'chance' : undefined,
            })}
          </Button>
        );
      })}
    </>
  );
}
