import { PencilLine } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '../Button';
import { useShellContext } from '../shell/context';

interface WhatIfButtonProps {
  /** The game's reason why no hint can be had now. */
  whyNot: string | null;
  isIconOnly?: boolean;
}

/** Opens a sketch, and discards it. */
export function WhatIfButton({ whyNot, isIconOnly }: WhatIfButtonProps) {
  const { t } = useTranslation('what-if');
  const { view, hints, whatIf } = useShellContext();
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
      {isIconOnly ? undefined : t('button')}
    </Button>
  );
}
