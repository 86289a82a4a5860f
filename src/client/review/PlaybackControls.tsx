import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, Pause, Play } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button, REPEATS } from '../../ui';
import styles from './ReviewPanel.module.css';
import type { Playhead } from './usePlayhead';

const ICONS = {
  previousTurn: ChevronsLeft,
  previousMove: ChevronLeft,
  nextMove: ChevronRight,
  nextTurn: ChevronsRight,
};

export function StepButton({
  name,
  onStep,
}: {
  name: keyof typeof ICONS;
  onStep: Playhead['step'];
}) {
  const { t } = useTranslation('review');
  return (
    <Button
      size="sm"
      icon={ICONS[name]}
      {...REPEATS}
      aria-label={t(`step.${name}`)}
      onPress={() => onStep(name)}
    />
  );
}

export function PlaybackControls({ playhead }: { playhead: Playhead }) {
  const { t } = useTranslation('review');
  const stepper = (name: keyof typeof ICONS) => <StepButton name={name} onStep={playhead.step} />;
  return (
    <div className={styles.playback} role="group" aria-label={t('step.all')}>
      {stepper('previousTurn')}
      {stepper('previousMove')}
      <Button
        size="sm"
        variant="primary"
        icon={playhead.isPlaying ? Pause : Play}
        aria-label={t(playhead.isPlaying ? 'step.pause' : 'step.play')}
        data-shortcut="k"
        onPress={playhead.togglePlaying}
      />
      {stepper('nextMove')}
      {stepper('nextTurn')}
    </div>
  );
}
