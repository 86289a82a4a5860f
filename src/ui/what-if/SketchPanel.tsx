import { PencilLine, Scale, X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '../Button';
import { useCompact } from '../media';
import { useShellContext } from '../shell/context';
import { planLine } from '../team/plan-line';
import { Comparison } from './Comparison';
import type { OpenSketch } from './useWhatIf';
import styles from './what-if.module.css';

/** Laid over the play area, so that nobody takes a sketch for the game. */
export const SketchFrame = () => <div className={styles.frame} data-testid="sketch-frame" />;

/** The moves of the open sketch, and the ways out of it. */
export function SketchPanel({ sketch }: { sketch: OpenSketch }) {
  const { t } = useTranslation('what-if');
  const { definition, translator, view, viewer, whatIf } = useShellContext();
  const isCompact = useCompact();
  const { start, steps, isComparing } = sketch;
  const moves = steps.map(({ move }) => move);
  const line = planLine(definition.describePlan(translator, start.view, viewer!, moves));
  const end = steps.at(-1)?.end;
  const isSettled = end || view.step === 'actions';

  return (
    <section className={styles.panel} aria-label={t('title')} data-testid="sketch">
      <p role="status">
        <b>
          <PencilLine size={15} aria-hidden /> {t('title')}
        </b>{' '}
        <span className={styles.line}>
          {line || t(isCompact ? 'private' : 'empty')}
          {end && <small> {t(`end.${end}`)}</small>}
        </span>
      </p>
      <div className={styles.buttons}>
        <Button
          size="sm"
          variant={line ? 'primary' : 'secondary'}
          icon={isCompact ? undefined : Scale}
          data-shortcut="v"
          tip={t('compareTip')}
          whyNot={line ? (isSettled ? null : t('unsettled')) : t('nothingYet')}
          onPress={() => whatIf.setComparing(true)}
        >
          {t('compare')}
        </Button>
        <Button size="sm" icon={X} aria-label={t('discardSketch')} onPress={() => whatIf.close()}>
          {isCompact ? undefined : t('discardSketch')}
        </Button>
      </div>
      {isComparing && <Comparison sketch={sketch} />}
    </section>
  );
}
