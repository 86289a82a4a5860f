import { PencilLine } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '../Button';
import { useCompact } from '../media';
import { useShellContext } from '../shell/context';

/** Opens and discards a sketch. `whyNot` is the game's reason why no hint can be had now. */
export function WhatIfButton({ whyNot }: { whyNot: string | null }) {
  const { t } = useTranslation('what-if');
  const { view, hints, whatIf } = useShellContext();
  const isCompact = useCompact();
  const isOpen = whatIf.sketch !== null;
  function open() {
    hints.close();
    whatIf.open();
  }
  return (
    <Button
      size="sm"
      icon={PencilLine}
      aria-label={t('button')}
      data-shortcut="w"
      whyNot={isOpen ? null : (whyNot ?? (view.step === 'actions' ? null : t('notNow')))}
      tip={t(isOpen ? 'discardTip' : 'tip')}
      selected={isOpen}
      onPress={isOpen ? () => whatIf.close() : open}
    >
      {isCompact ? undefined : t('button')}
    </Button>
  );
}
