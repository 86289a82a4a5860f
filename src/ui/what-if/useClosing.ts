import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useAnnounce } from '../speech/useSpokenUpdates';
import type { Plan } from '../team/plans';
import { toast } from '../Toasts';
import type { Closing } from './useWhatIf';

/** Acts on the end of a sketch, once the board shows the match again and so plays on it. */
export function useClosing(closing: Closing | null, playPlan: (plan: Plan) => void): void {
  const { t } = useTranslation('what-if');
  const announce = useAnnounce();
  const finish = useEffectEvent(({ plan, cause }: Closing) => {
    if (cause === 'overtaken') toast(t('overtaken'));
    else announce(t('closed'));
    // Even a plan without moves makes the board forget what was chosen or put off in the sketch.
    playPlan(plan);
  });
  useEffect(() => {
    if (closing) finish(closing);
  }, [closing]);
}
