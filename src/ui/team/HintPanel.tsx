import { Lightbulb } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { GameTypes } from '../../games/core';
import { Button } from '../Button';
import { CloseButton } from '../CloseButton';
import { Panel } from '../Panel';
import { useShellContext } from '../shell/context';
import { planLine } from './plan-line';
import { sayPlan, type Plan } from './plans';
import styles from './team.module.css';
import type { Hints } from './useHints';

/** The mark by which a plan is known, in the panel and on the board. */
export const planLetter = (index: number): string => String.fromCharCode(65 + index);

interface HintButtonProps {
  hints: Hints<GameTypes>;
  whyNot: string | null;
}

export function HintButton({ hints, whyNot }: HintButtonProps) {
  const { t } = useTranslation('ui');
  const { whatIf } = useShellContext();
  const isOpen = hints.status !== 'closed';
  return (
    <Button
      size="sm"
      icon={Lightbulb}
      data-shortcut="h"
      whyNot={whatIf.sketch ? t('what-if:noHints') : whyNot}
      tip={t('hints.tip')}
      selected={isOpen}
      onPress={isOpen ? hints.close : hints.request}
    >
      {t('hints.button')}
    </Button>
  );
}

export function HintPanel({ playPlan }: { playPlan(plan: Plan): void }) {
  const board = useShellContext();
  const { hints } = board;
  const { t } = useTranslation('ui');
  if (hints.status === 'closed') return null;
  return (
    <Panel title={t('hints.title')} actions={<CloseButton onPress={hints.close} />}>
      <ol className={styles.list}>
        {hints.plans.map((plan, index) => (
          <li key={index}>
            <Button
              variant="bare"
              className={styles.plan}
              data-testid="hint"
              onHoverChange={(over) => hints.focus(over ? index : null)}
              onFocusChange={(on) => hints.focus(on ? index : null)}
              onPress={() => {
                hints.close();
                playPlan(plan);
              }}
            >
              <span className={styles.letter}>{planLetter(index)}</span>
              <span>{planLine(sayPlan(board, plan))}</span>
              <strong>{t('team.percent', { chance: plan.chance })}</strong>
            </Button>
          </li>
        ))}
      </ol>
      <p className={styles.aside} role="status">
        {t(`hints.${hints.status}`)}
      </p>
    </Panel>
  );
}
