import { Lightbulb } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { GameTypes } from '../../games/core';
import { Button } from '../Button';
import { CloseButton } from '../CloseButton';
import { Panel } from '../Panel';
import { planLine } from './plan-line';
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
  const isOpen = hints.status !== 'closed';
  return (
    <Button
      size="sm"
      icon={Lightbulb}
      data-shortcut="h"
      whyNot={whyNot}
      tip={t('hints.tip')}
      selected={isOpen}
      onPress={isOpen ? hints.close : hints.request}
    >
      {t('hints.button')}
    </Button>
  );
}

interface HintPanelProps<T extends GameTypes> {
  hints: Hints<T>;
  /** A short phrase for each step of a plan. */
  describe(moves: T['move'][]): string[];
  play(...moves: T['move'][]): unknown;
}

export function HintPanel<T extends GameTypes>({ hints, describe, play }: HintPanelProps<T>) {
  const { t } = useTranslation('ui');
  if (hints.status === 'closed') return null;
  return (
    <Panel title={t('hints.title')} actions={<CloseButton onPress={hints.close} />}>
      <ol className={styles.list}>
        {hints.plans.map(({ moves, chance }, index) => (
          <li key={index}>
            <Button
              variant="bare"
              className={styles.plan}
              data-testid="hint"
              onHoverChange={(over) => hints.focus(over ? index : null)}
              onFocusChange={(on) => hints.focus(on ? index : null)}
              onPress={() => {
                hints.close();
                play(...moves);
              }}
            >
              <span className={styles.letter}>{planLetter(index)}</span>
              <span>{planLine(describe(moves))}</span>
              <strong>{t('team.percent', { chance })}</strong>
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
