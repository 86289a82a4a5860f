import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Slider, SliderThumb, SliderTrack } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import styles from './ReviewPanel.module.css';
import { stepForKey } from './steps';
import type { Playhead } from './usePlayhead';

interface ScrubberProps {
  playhead: Playhead;
  moves: number;
  /** The playhead's position, in words. */
  valueText: string;
  /** The slider's track. */
  children: ReactNode;
}

export function Scrubber({ playhead, moves, valueText, children }: ScrubberProps) {
  const { t } = useTranslation('review');
  const input = useRef<HTMLInputElement>(null);
  // The slider takes a number format for its spoken value, and no text.
  useEffect(() => input.current!.setAttribute('aria-valuetext', valueText), [valueText]);

  /** Overrides the slider's own keys with the viewer's. */
  function onKey(event: KeyboardEvent) {
    const step = stepForKey(event);
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    playhead.step(step);
  }

  return (
    <div className={styles.scrubber} onKeyDownCapture={onKey}>
      <Slider
        aria-label={t('slider')}
        maxValue={Math.max(1, moves)}
        isDisabled={moves === 0}
        value={playhead.at}
        onChange={playhead.seek}
      >
        <SliderTrack className={styles.track}>
          {children}
          <SliderThumb inputRef={input} className={styles.thumb} />
        </SliderTrack>
      </Slider>
    </div>
  );
}
