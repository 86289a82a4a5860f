import { Dices, Undo2 } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Button, Dialog, REPEATS, useAnnounce, useFocusRescue } from '../../ui';
import type { AnalysisUi } from '../../ui/setup';
import type { Asked } from './lines';
import styles from './panel.module.css';
import type { LinesState } from './useLines';
import type { Wording } from './wording';

interface QuestionDialogProps {
  asked: Asked;
  lines: LinesState;
  ui: AnalysisUi;
  wording: Wording;
}

/** Asks which card was drawn or what a die showed, one at a time, until the move can be made. */
export function QuestionDialog({ asked, lines, ui, wording }: QuestionDialogProps) {
  const { t, words } = wording;
  const { step, question, rest } = asked;
  const { kind, number, options, facts } = question;
  const game = lines.line.game.rules.name;
  const title = t(`${game}/analysis:question.${kind}`, { number });
  const playWith = (answers: typeof step.answers, byChance?: boolean) =>
    lines.play([{ ...step, answers }, ...rest], byChance);

  // The dialog stays open from one question to the next, and the button that was pressed may go.
  const body = useRef<HTMLDivElement>(null);
  useFocusRescue(body);
  const announce = useAnnounce();
  useEffect(() => announce(title), [announce, title]);

  const footer = (
    <>
      <Button
        {...REPEATS}
        icon={Undo2}
        aria-label={t('analysis:question.back')}
        onPress={() =>
          step.answers.length ? playWith(step.answers.slice(0, -1)) : lines.dropQuestion()
        }
      />
      <Button variant="primary" icon={Dices} onPress={() => playWith(step.answers, true)}>
        {t('analysis:question.chance')}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={lines.dropQuestion} footer={footer} data-testid="question">
      <div ref={body} tabIndex={-1} className={styles.question}>
        <ui.Answers
          kind={kind}
          options={options.map(({ value }) => value)}
          words={words}
          onAnswer={(answer) => playWith([...step.answers, answer])}
        />
        <p>{facts.flatMap((fact) => words.fact(fact) ?? []).join(' ')}</p>
        <p className={styles.note}>{t('analysis:question.missing')}</p>
      </div>
    </Dialog>
  );
}
