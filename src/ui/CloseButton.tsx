import { X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button, type ButtonProps } from './Button';

interface CloseButtonProps extends Pick<ButtonProps, 'onPress' | 'className' | 'whyNot'> {
  /** For a cross that means something other than "Close". */
  label?: string;
}

export function CloseButton({ label, ...rest }: CloseButtonProps) {
  const { t } = useTranslation('ui');
  return <Button {...rest} variant="quiet" size="sm" icon={X} aria-label={label ?? t('close')} />;
}
